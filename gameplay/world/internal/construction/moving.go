package construction

import (
	"cmp"
	"math"

	"hearthbond/gameplay/building"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// Move stands an empty piece of a player's own somewhere else. It keeps all that it was, but
// for its ID: its damage, its tag and its place among the tagged, whoever sleeps in it, and the herd round it.
func Move(s *store.Store, p *store.Player, asked intent.MovePiece) text.Message {
	t := s.Thing(asked.Target)
	if t == nil || !asked.At.Finite() || !physics.Finite(asked.Yaw) {
		return text.Say("$msg_cannot_build")
	}
	site, record := contextOf(s, p), t.Record()
	if why := site.MayMove(&record.Thing); !why.Empty() {
		return why
	}
	piece, known := building.Find(s.Rules.Pieces(s.Content, s.Keys), record.Prefab)
	switch {
	case !known:
		return text.Say("$msg_cannot_build")
	case !record.Slots.Empty() || len(record.Hidden) > 0:
		return text.Say("$msg_empty_it_first", text.Name(record.Prefab))
	}
	record.At, record.Yaw = asked.At, math.Mod(asked.Yaw, 2*math.Pi)
	if why := site.MayStand(piece, &record.Thing); !why.Empty() {
		return why
	}
	s.RemoveThing(t)
	record.ID = 0
	if t.Kind().TaggedPortal {
		record.Tagged = cmp.Or(record.Tagged, t.ID())
	}
	moved := s.AddThing(record)
	if owner := s.EditPlayer(record.Owner); owner != nil && owner.Bed == t.ID() {
		owner.Bed = moved.ID()
	}
	if t.Kind().Bell {
		for c := range s.AllCreatures() {
			if c.Bell() == t.ID() {
				s.Edit(c).Taming.Bell = moved.ID()
			}
		}
	}
	s.CueAt(cue.Build, moved.At())
	return text.Message{}
}
