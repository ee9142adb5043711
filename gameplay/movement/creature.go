package movement

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// StepCreature moves a creature by its step and its knock-back, and returns where it
// ends and what is left of the knock-back. It swims out of water, and into it only if it is willing.
func StepCreature(land Land, body entity.Presence, step, push physics.Vec, willing bool) (at, pushLeft physics.Vec) {
	swimming := land.Terrain.At(body.At).Wet()
	if swimming {
		step = step.Limit(content.SwimSpeed * clock.TickSeconds)
	}
	delta := step.Add(push.Scale(clock.TickSeconds))
	for _, way := range [...]physics.Vec{delta, {X: delta.X}, {Y: delta.Y}} {
		if next := clampToLayer(land.Space.Slide(body.At, body.Radius, way, physics.Solid), body.Radius); swimming || willing || !land.Terrain.At(next).Wet() {
			return next, stopIfSlow(push.Scale(drag))
		}
	}
	return body.At, physics.Vec{}
}
