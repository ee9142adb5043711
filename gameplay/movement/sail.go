package movement

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// sail moves a boat, which gathers way slowly and glides along the shore.
func sail(body entity.Body, can entity.Ability, move intent.Move, land Land) entity.Body {
	speed := can.Walk
	if move.Buttons&intent.Run != 0 {
		speed = can.Run
	}
	body.Act = entity.Upright
	body.Push = body.Push.Lerp(move.Stick().Scale(speed), boatAcceleration)
	if move.Stick() == (physics.Vec{}) {
		body.Push = stopIfSlow(body.Push)
	}
	if body.Push == (physics.Vec{}) {
		return body
	}
	body.Facing = body.Push.Angle()
	way := body.Push.Scale(clock.TickSeconds)
	for _, turn := range [...]float64{0, 0.5, -0.5, 1, -1, 1.4, -1.4} {
		next := clampToLayer(land.Space.Slide(body.At, can.Radius, way.Rotate(turn).Scale(physics.Cos(turn)), physics.Solid), can.Radius)
		if Afloat(land.Terrain, next) {
			body.At = next
			return body
		}
	}
	body.Push = physics.Vec{}
	return body
}

// draught is the distance from the shore at which a boat runs aground, in metres.
const draught = 0.75

// Afloat reports whether the water at p is deep enough for a boat.
func Afloat(ground *terrain.Terrain, p physics.Vec) bool {
	return float64(ground.At(p).Shore) <= -draught*terrain.ShoreSteps
}
