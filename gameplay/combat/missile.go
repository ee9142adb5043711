package combat

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// Missile is an arrow or a vine in flight.
type Missile struct {
	Blow     Blow        `cbor:"1,keyasint"` // From is where it is now
	Velocity physics.Vec `cbor:"2,keyasint"` // in m/s
	Ends     clock.Tick  `cbor:"3,keyasint"`
}

// Path returns the ground that a missile sweeps in a step from where it is.
func (m Missile) Path(step physics.Vec) physics.Shape {
	const halfWidth = 0.25
	return physics.Box(m.Blow.From.Add(step.Scale(0.5)), physics.V(step.Len()/2, halfWidth), step.Angle())
}

// arrowSpeed is in m/s.
const arrowSpeed = 28

// Shoot shoots a bow.
func (s Swing) Shoot(from entity.Presence, bow content.Weapon) Missile {
	return launch(Blow{from.ID, from.At, bow.Damage}, s.Aim, arrowSpeed, bow.Reach, s.Lands)
}

func launch(blow Blow, aim, speed, reach float64, now clock.Tick) Missile {
	return Missile{blow, physics.Heading(aim).Scale(speed), now + clock.Tick(reach/speed*clock.TickRate)}
}
