// Package movement moves bodies over the land. [Step] is the one function that moves a
// player: the host runs it for everyone, and each client runs it ahead for its own.
package movement

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// Stamina, in points a second or points at once.
const (
	runCost   = 7
	swimCost  = 3.5
	dodgeCost = 18
	recovery  = 24
	// windedUntil is what a player who ran out must regain to run again.
	windedUntil = 25
	// recoveryDelay is the pause between an effort and the recovery from it.
	recoveryDelay = 20
)

const (
	rollTicks = 11
	rollSpeed = 9
	// drag is the share of a knock-back that is left after a tick.
	drag = 0.8
	// boatAcceleration is the share of the way to its wanted speed that a boat gains in a tick.
	boatAcceleration = 0.06
	// stopSpeed is the speed below which a push ends.
	stopSpeed = 0.05
)

// Land is what a body moves over and around.
type Land struct {
	Terrain *terrain.Terrain
	Space   *physics.Space
}

// Step returns the body one tick after making a move. If it returns the body
// unchanged, the move may as well not be sent.
func Step(body entity.Body, can entity.Ability, move intent.Move, land Land) entity.Body {
	switch can.Mode {
	case entity.Carried:
		body = recoverStamina(body, can)
	case entity.AtHelm:
		body = sail(recoverStamina(body, can), can, move, land)
	default:
		body = walk(body, can, move, land)
	}
	return body
}

// Spend takes stamina for an effort, and reports whether there was enough.
func Spend(body *entity.Body, stamina float64) bool {
	if body.Stamina < stamina {
		return false
	}
	drainStamina(body, stamina)
	return true
}

// Spring returns the push that carries a body by an offset, as it dies away.
func Spring(offset physics.Vec) physics.Vec { return offset.Scale((1 - drag) * clock.TickRate) }

// Exhausted reports whether a swimmer, or the animal that swims under them, has
// no stamina left.
func Exhausted(body entity.Body) bool { return body.Act == entity.Swimming && body.Stamina == 0 }

func drainStamina(body *entity.Body, stamina float64) {
	body.Stamina = max(body.Stamina-float64(stamina), 0)
	body.Winded = body.Winded || body.Stamina == 0
	body.RecoveryDelay = recoveryDelay
}

func recoverStamina(body entity.Body, can entity.Ability) entity.Body {
	if body.RecoveryDelay > 0 {
		body.RecoveryDelay--
	} else {
		body.Stamina += recovery * clock.TickSeconds
	}
	body.Stamina = min(body.Stamina, can.MaxStamina)
	body.Winded = body.Winded && body.Stamina < windedUntil
	return body
}

func walk(body entity.Body, can entity.Ability, move intent.Move, land Land) entity.Body {
	stick := move.Stick()
	if stick != (physics.Vec{}) && body.Roll == 0 {
		body.Facing = stick.Angle()
	}
	speed := chooseAct(&body, can, move, land.Terrain.At(body.At).Wet())
	body = recoverStamina(body, can)

	velocity := stick.Scale(speed).Add(body.Push)
	body.At = clampToLayer(land.Space.Slide(body.At, can.Radius, velocity.Scale(clock.TickSeconds), physics.Solid), can.Radius)
	if body.Roll > 0 {
		body.Roll--
	} else {
		body.Push = stopIfSlow(body.Push.Scale(drag))
	}
	return body
}

// chooseAct picks the body's act for this tick, pays for it, and returns the speed
// that a full tilt of the stick gives.
func chooseAct(body *entity.Body, can entity.Ability, move intent.Move, wet bool) float64 {
	held := func(button intent.Buttons) bool { return move.Buttons&button != 0 }
	onFoot := can.Mode == entity.OnFoot
	nimble := can.Run > can.Walk && !body.Winded
	body.Act = entity.Upright
	switch {
	case body.Roll > 0:
		body.Act = entity.Dodging
		return 0
	case wet:
		body.Act = entity.Swimming
		drainStamina(body, swimCost*clock.TickSeconds)
		return min(content.SwimSpeed, can.Walk)
	case onFoot && nimble && held(intent.Dodge) && Spend(body, dodgeCost):
		body.Act, body.Roll = entity.Dodging, rollTicks
		body.Push = physics.Heading(body.Facing).Scale(rollSpeed)
		return 0
	case onFoot && held(intent.Block):
		body.Act, body.Facing = entity.Blocking, move.AimAngle()
		return min(content.SneakSpeed, can.Walk)
	case nimble && held(intent.Run) && move.Stick() != physics.Vec{}:
		if onFoot {
			drainStamina(body, runCost*clock.TickSeconds)
		}
		return can.Run
	case onFoot && held(intent.Crouch):
		body.Act = entity.Crouching
		return min(content.SneakSpeed, can.Walk)
	}
	return can.Walk
}

func stopIfSlow(push physics.Vec) physics.Vec {
	if push.Len() < stopSpeed {
		return physics.Vec{}
	}
	return push
}

func clampToLayer(p physics.Vec, radius float64) physics.Vec {
	return terrain.LayerOf(p).Bounds().Grow(-radius).Clamp(p)
}
