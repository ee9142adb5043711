package store

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/parallel"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/worldsave"
)

// unsaved lists what may have changed since the last Flush.
type unsaved struct {
	grounds   []terrain.ZoneID
	things    []*Thing
	hidden    []worldsave.ThingRecord
	creatures []*Creature
	players   []*Player
	gone      []entity.ID
	// room and copies are memory for the next Flush.
	room   []worldsave.CreatureRecord
	copies []recordCopy
}

type recordCopy struct {
	from *Creature
	to   *worldsave.CreatureRecord
}

// Flush returns what has changed since the last Flush.
func (s *Store) Flush() worldsave.Save {
	u := &s.unsaved
	save := worldsave.Save{
		Header:    s.header(),
		Things:    slices.Grow(u.hidden, len(u.things)),
		Creatures: slices.Grow(u.room, len(u.creatures)),
		Gone:      u.gone,
	}
	for _, id := range u.grounds {
		save.Grounds = append(save.Grounds, worldsave.GroundRecord{Zone: id, Ground: s.Land.Terrain[id], Biomes: s.Biomes})
	}
	for _, t := range u.things {
		if t.unsaved = false; s.things[t.ID()] != nil {
			save.Things = append(save.Things, t.Record())
		}
	}
	for _, c := range u.creatures {
		if c.unsaved = false; !c.removed {
			save.Creatures = save.Creatures[:len(save.Creatures)+1]
			u.copies = append(u.copies, recordCopy{c, &save.Creatures[len(save.Creatures)-1]})
		}
	}
	parallel.Each(s, u.copies, creaturesPerBatch, func(_ *Store, c *recordCopy) { *c.to = c.from.Ref().Record() })
	for _, p := range u.players {
		p.unsaved = false
		save.Players = append(save.Players, p.Ref().Record())
	}
	*u = unsaved{creatures: emptied(u.creatures), copies: emptied(u.copies)}
	s.reopenOnline()
	return save
}

// reopenOnline keeps those who are online, and what they drive, open for changes.
func (s *Store) reopenOnline() {
	for _, p := range s.online {
		s.EditPlayer(p.ID)
		if p.Drives != nil {
			s.saveCreature(p.Drives)
		}
	}
}

// Recycle gives the next Flush the memory of a Save that nobody will read again.
func (s *Store) Recycle(spent worldsave.Save) { s.unsaved.room = spent.Creatures[:0] }

// Snapshot returns every record, changed or not, each kind sorted by ID.
func (s *Store) Snapshot() worldsave.Save {
	save := s.allRecords()
	slices.SortFunc(save.Things, func(a, b worldsave.ThingRecord) int { return cmp.Compare(a.ID, b.ID) })
	slices.SortFunc(save.Creatures, func(a, b worldsave.CreatureRecord) int { return cmp.Compare(a.ID, b.ID) })
	return save
}

func (s *Store) allRecords() worldsave.Save {
	save := worldsave.Save{
		Header:    s.header(),
		Things:    slices.Grow(slices.Clone(s.hidden.things), len(s.things)),
		Creatures: slices.Grow(slices.Clone(s.hidden.creatures), len(s.creatures)),
	}
	for id, ground := range s.Land.Terrain {
		if ground != nil {
			save.Grounds = append(save.Grounds, worldsave.GroundRecord{Zone: terrain.ZoneID(id), Ground: ground, Biomes: s.Biomes})
		}
	}
	for t := range s.AllThings() {
		if !t.Derived() {
			save.Things = append(save.Things, t.Record())
		}
	}
	for r := range s.AllCreatures() {
		save.Creatures = append(save.Creatures, r.Record())
	}
	for _, r := range s.allPlayers {
		save.Players = append(save.Players, r.Record())
	}
	return save
}

func (s *Store) header() worldsave.Header {
	h := s.Header
	h.Keys, h.Populated, h.Dens = slices.Clone(h.Keys), slices.Clone(h.Populated), slices.Clone(h.Dens)
	h.Missiles, h.Hazards, h.Dungeons = slices.Clone(h.Missiles), slices.Clone(h.Hazards), slices.Clone(h.Dungeons)
	return h
}
