package bodies

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/world/internal/spots"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// ClearOf follows a change to a thing's shape. It moves aside whoever is now in it,
// since one who stands still, or is wedged, would otherwise stay there.
func ClearOf(s *store.Store, t *store.Thing) {
	outline := s.Content.Outline(t.Visible())
	for _, actor := range s.ActorsNear(t.At(), outline.Bounds().Max.Dist(t.At())) {
		if p := s.OnlinePlayer(actor.ID); p != nil && p.Ability.Mode != entity.Carried {
			if spot, moved := spotClearOf(s, outline, p.Presence()); moved {
				Teleport(s, p, spot)
			}
		} else if c := s.EditCreature(actor.ID); c != nil && c.Driver == nil && c.Aboard == 0 {
			spot, _ := spotClearOf(s, outline, c.Presence())
			s.MoveCreature(c, spot)
		}
	}
}

// spotClearOf returns where a body is pushed to by a solid, or else the nearest free spot, and whether that is a move.
func spotClearOf(s *store.Store, solid physics.Shape, body entity.Presence) (physics.Vec, bool) {
	if solid.Distance(body.At) >= body.Radius {
		return body.At, false
	}
	spot := s.Land.Space.Slide(body.At, body.Radius, physics.Vec{}, physics.Solid)
	if s.Land.Space.Touches(physics.Circle(spot, body.Radius/2), physics.Solid) {
		spot, _ = spots.Find(s, travel.Here(spot, body.Radius), body.ID)
	}
	return spot, spot != body.At
}
