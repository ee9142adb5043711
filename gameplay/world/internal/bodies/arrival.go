package bodies

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/world/internal/spots"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// Arrive sets a player down at a far destination, and reports whether there was room. They
// keep their mount or their cart only if they are to bring it.
func Arrive(s *store.Store, p *store.Player, to travel.Landing, bring bool) bool {
	to.Radius = content.PlayerRadius
	if bring {
		to.Radius = p.Radius()
	}
	spot, ok := spots.Find(s, to, p.ID, p.Mount)
	if !ok {
		return false
	}
	GetUp(s, p)
	if bring {
		s.MoveCreature(p.Drives, spot)
	} else {
		Unseat(s, p)
	}
	if away := spot.Sub(to.At); away != (physics.Vec{}) {
		p.Body.Facing = away.Angle()
	}
	Teleport(s, p, spot)
	return true
}

// SetDownBy sets a tame down by its owner, or says that there is no room.
func SetDownBy(s *store.Store, p *store.Player, tame *store.Creature) text.Message {
	spot, ok := spots.Find(s, travel.Landing{At: p.Body.At, Radius: tame.Kind.Radius}, tame.ID)
	if !ok {
		return text.Say("$stays_no_room", tame.Called())
	}
	PutDown(s, tame, spot)
	return text.Message{}
}
