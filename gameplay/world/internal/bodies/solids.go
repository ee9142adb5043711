package bodies

import (
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// ClearOf follows a change to a thing's shape. It pushes out whoever is now in it,
// since one who stands still would otherwise stay there.
func ClearOf(s *store.Store, t *store.Thing) {
	bounds := s.Content.Outline(t.Visible()).Bounds()
	pushed := func(at physics.Vec, radius float64) physics.Vec {
		return s.Land.Space.Slide(at, radius, physics.Vec{}, physics.Solid)
	}
	for _, actor := range s.ActorsNear(t.At(), bounds.Max.Dist(bounds.Min)/2) {
		if p := s.OnlinePlayer(actor.ID); p != nil && p.SleepsIn == nil && (p.Mount == 0 || p.Drives != nil) {
			p.Body.At = pushed(p.Body.At, p.Radius())
			MoveDriven(s, p)
		} else if c := s.EditCreature(actor.ID); c != nil && c.Driver == nil && c.Aboard == 0 {
			s.MoveCreature(c, pushed(c.At, c.Kind.Radius))
		}
	}
}
