package world

import (
	"errors"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world/internal/estates"
	"hearthbond/gameplay/world/internal/store"
)

// Resident is a character who has played in a world.
type Resident struct {
	ID       entity.ID
	Identity entity.Identity
	Name     string
	Online   bool
	// Seen is when they last played, or zero if that is not known.
	Seen          clock.WallTime
	Tames, Pieces int
}

// Resident returns the character with an ID, without the count of their pieces, or else the zero Resident.
func (w *World) Resident(id entity.ID) Resident {
	if p, ok := w.store.Player(id); ok {
		record := p.Record()
		return Resident{ID: id, Identity: record.Identity, Name: record.Name, Online: w.store.OnlinePlayer(id) != nil, Seen: record.Seen, Tames: p.TameCount()}
	}
	return Resident{}
}

// Residents lists every character who has played here, in the order of their first coming. It looks at every thing in the world.
func (w *World) Residents() (all []Resident) {
	pieces := map[entity.ID]int{}
	for t := range w.store.AllThings() {
		pieces[t.Visible().Builder]++
	}
	for _, p := range w.store.AllPlayers() {
		resident := w.Resident(p.ID())
		resident.Pieces = pieces[p.ID()]
		all = append(all, resident)
	}
	return all
}

// Bequest hands a player's animals and pieces to an heir, or with none releases them.
type Bequest struct {
	From entity.ID `cbor:"1,keyasint"`
	To   entity.ID `cbor:"2,keyasint,omitempty"`
}

func bequeath(s *store.Store, b Bequest) error {
	switch from, to := s.EditPlayer(b.From), s.EditPlayer(b.To); {
	case from == nil || to == nil && b.To != 0:
		return errors.New("no such player has joined this world")
	case to == nil:
		estates.Release(s, from)
	default:
		estates.HandOver(s, from, to)
	}
	s.Changes.SaveNow = true
	return nil
}
