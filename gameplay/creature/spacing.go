package creature

import (
	"math"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// MaxNudges is how many neighbours a creature heeds at once: as many as fit round it.
const MaxNudges = 6

// Nudged returns a creature's knock-back once a neighbour that touches it
// has nudged it. A smaller neighbour nudges it less.
func Nudged(push physics.Vec, self, other entity.Presence) physics.Vec {
	const firmness = 1.5 // m/s
	away := self.At.Sub(other.At)
	if away == (physics.Vec{}) {
		away = physics.Heading(float64(self.ID))
	}
	return push.Add(away.Unit().Scale(firmness * min(other.Radius/self.Radius, 1))).Limit(2 * firmness)
}

// ElbowRoom is the gap that a follower or a fighter wants between its body and another's, in metres.
const ElbowRoom = 1

// settling is how long a follower that has caught up looks for a place of its own. Where
// there is none, as in a small pen, it then stands still.
const settling = 6 * clock.Second

// Rings returns the keeper or the foe round whom a creature that has just decided wants
// a place of its own, and whether there is one. A boss gives way to nobody.
func (m *Mind) Rings(s *Senses) (centre physics.Vec, ok bool) {
	if m.Plan.Kind == Fight {
		return m.Plan.To, s.Kind.Boss == nil
	}
	atHeel := s.Following && s.Keeper.ID != 0 && (m.Plan.Kind == Seek || m.Plan.Kind == Rest)
	return s.Keeper.At, atHeel && s.Now < m.Until
}

// Crowding returns how far a creature should go round a centre to be clear of a neighbour,
// in metres clockwise. It gives less way to a smaller one.
func Crowding(centre physics.Vec, self, other entity.Presence) float64 {
	overlap := max(self.Radius+other.Radius+ElbowRoom-self.At.Dist(other.At), 0)
	side := other.At.Sub(centre).Cross(self.At.Sub(centre))
	if side == 0 {
		side = float64(self.ID) - float64(other.ID)
	}
	return math.Copysign(overlap*min(other.Radius/self.Radius, 1), side)
}

// GiveWay has a creature go round a centre until it next decides, by the sum of its
// neighbours' [Crowding]. It goes half of that way, since they move too.
func (m *Mind) GiveWay(s *Senses, centre physics.Vec, crowding float64) {
	const tolerated, perMetre, fastest = 0.15, 2.5, 3.5 // m, m/s for each m, m/s
	if math.Abs(crowding) < tolerated {
		return
	}
	if m.Plan.Kind == Rest {
		m.Plan = Plan{Kind: Seek, To: centre, Speed: s.Kind.Walk, Within: max(s.At.Dist(centre), s.heel())}
	}
	m.Plan.Sidestep = min(max(perMetre*crowding, -fastest), fastest)
}
