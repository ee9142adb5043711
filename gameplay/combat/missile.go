package combat

import (
	"math"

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
	// Struck are those whom another of a creature's volley has struck. This one passes them by.
	Struck []entity.ID `cbor:"4,keyasint,omitempty"`
}

// Path returns the ground that a missile sweeps in a step from where it is.
func (m Missile) Path(step physics.Vec) physics.Shape {
	const halfWidth = 0.25
	return physics.Box(m.Blow.From.Add(step.Scale(0.5)), physics.V(step.Len()/2, halfWidth), step.Angle())
}

// arrowSpeed is in m/s.
const arrowSpeed = 28

// Shoot looses a bow's arrows, each with a blow.
func (s Swing) Shoot(blow Blow, bow content.Weapon) []Missile {
	const arcsToFan = 6
	return s.fan(blow, bow.Shots, bow.Arc/arcsToFan/float64(max(bow.Shots-1, 1)), arrowSpeed, bow.Reach)
}

// fan launches missiles about the aim, so many degrees apart.
func (s Swing) fan(blow Blow, count int, spread, speed, reach float64) (missiles []Missile) {
	for i := range count {
		missiles = append(missiles, launch(blow, s.Aim+float64(2*i+1-count)*spread*math.Pi/360, speed, reach, s.Lands))
	}
	return missiles
}

func launch(blow Blow, aim, speed, reach float64, now clock.Tick) Missile {
	return Missile{Blow: blow, Velocity: physics.Heading(aim).Scale(speed), Ends: now + clock.Tick(reach/speed*clock.TickRate)}
}
