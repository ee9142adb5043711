// Package spots chooses where a body is set down, however it enters the world.
package spots

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// Find is the one search for a spot. It leaves out of account the bodies that are
// about to move. With no free, dry spot it returns false and the destination itself,
// pushed clear of whatever is solid, which may be in the water.
func Find(s *store.Store, to travel.Landing, without ...entity.ID) (spot physics.Vec, free bool) {
	if to.Stays(s.Land) {
		return to.At, true
	}
	if spot, free = travel.Arrive(s.Content, PopulatedPatch(s, to.Area(), without...), to); free {
		return spot, true
	}
	return s.Land.Space.Slide(to.At, to.Radius, physics.Vec{}, physics.Solid), false
}

// ForSpawn returns the spot of a new creature that comes out at an offset from
// a place, and so on that place's side of any wall.
func ForSpawn(s *store.Store, prefab entity.Prefab, at, offset physics.Vec) physics.Vec {
	radius := s.Content.Radius(prefab)
	spot, _ := Find(s, travel.Here(s.Land.Space.Slide(at, radius, offset, physics.Solid), radius))
	return spot
}

// OnShore returns the spot of a body on the shore that is nearest to a place.
func OnShore(s *store.Store, near physics.Vec, body entity.Presence) physics.Vec {
	spot, _ := Find(s, travel.Landing{At: travel.NearestShore(s.Land.Terrain, near), Radius: body.Radius}, body.ID)
	return spot
}

// FrontOf returns the front of a thing as a player's destination.
func FrontOf(t *store.Thing) travel.Landing {
	return travel.Landing{At: t.At(), Of: t.ID(), Front: t.Visible().Front(), Radius: content.PlayerRadius}
}

// Start returns the starting stones as a player's destination.
func Start(s *store.Store) travel.Landing {
	return travel.Landing{Of: s.Temple, Front: physics.V(0, 1), Radius: content.PlayerRadius}
}

// Home returns a player's claimed bed as their destination, or else the start.
func Home(s *store.Store, p *store.Player) travel.Landing {
	if bed := s.Thing(p.Bed); bed != nil {
		return travel.To(s.Content, bed.Visible(), content.PlayerRadius)
	}
	return Start(s)
}

// AtHome returns where a player wakes: at home, or at the start if home has no room.
func AtHome(s *store.Store, p *store.Player) physics.Vec {
	spot, free := Find(s, Home(s, p), p.ID)
	if !free {
		spot, _ = Find(s, Start(s), p.ID)
	}
	return spot
}

// OnRejoining returns where a player who comes back on foot stands. One who was
// at sea comes back to the land that they set out from, so that leaving the
// world carries nothing across.
func OnRejoining(s *store.Store, p *store.Player, lostSeat bool) physics.Vec {
	at := p.Body.At
	if !s.Land.Terrain.At(at).Wet() {
		if spot, free := Find(s, travel.Here(at, content.PlayerRadius), p.ID); free {
			return spot
		}
		return AtHome(s, p)
	}
	if spot, free := Find(s, travel.StepOff(at, content.PlayerRadius), p.ID); free && !lostSeat {
		return spot
	}
	return OnShore(s, p.LastLand, p.OnFoot())
}
