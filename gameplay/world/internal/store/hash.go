package store

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/parallel"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/statehash"
	"hearthbond/gameplay/world/worldsave"
)

var (
	hashHeader   = statehash.For[worldsave.Header]()
	hashGround   = statehash.For[terrain.Ground]()
	hashThing    = statehash.For[worldsave.ThingRecord]()
	hashCreature = statehash.For[worldsave.CreatureRecord]()
	hashPlayer   = statehash.For[worldsave.PlayerRecord]()
	hashSession  = statehash.For[worldsave.SessionRecord]()
)

// EntityHash is the hash of one thing, creature or player. It is zero for one that is
// gone. The ID zero stands for what belongs to the world as a whole, the ground included.
type EntityHash struct {
	ID   entity.ID
	Hash uint64
}

// hashes keeps the world's hash, which is the sum of its entities'. So only those
// that may have changed are read again.
type hashes struct {
	total, header, ground uint64
	groundFresh           bool
	// These list what has been opened for changes since the last Hash.
	things    []*Thing
	creatures []rehash
	players   []*Player
	// session is room for one record, which would otherwise be allocated.
	session worldsave.SessionRecord
}

// rehash is a creature, and room for its new hash.
type rehash struct {
	*Creature
	now uint64
}

// Hash returns the hash of the world, and appends to changed each entity whose own differs
// from the last call's. The first call lists them all. Hidden records are left out.
func (s *Store) Hash(changed []EntityHash) (uint64, []EntityHash) {
	h := &s.hashes
	update := func(id entity.ID, kept *uint64, hash uint64) {
		if hash != *kept {
			h.total += hash - *kept
			*kept, changed = hash, append(changed, EntityHash{id, hash})
		}
	}
	update(0, &h.header, statehash.Join(hashHeader(&s.Header), s.groundHash()))
	for _, t := range h.things {
		if t.unhashed = false; s.things[t.ID()] == t {
			update(t.ID(), &t.hash, hashThing(&t.record))
		} else {
			update(t.ID(), &t.hash, 0)
		}
	}
	parallel.Each(s, h.creatures, creaturesPerBatch, func(_ *Store, c *rehash) {
		if c.unhashed = false; !c.removed {
			c.now = hashCreature(&c.CreatureRecord)
		}
	})
	for _, c := range h.creatures {
		update(c.ID, &c.hash, c.now)
	}
	for _, p := range h.players {
		p.unhashed, h.session = false, p.sessionRecord()
		update(p.ID, &p.hash, statehash.Join(hashPlayer(&p.PlayerRecord), hashSession(&h.session)))
	}
	h.things, h.creatures, h.players = emptied(h.things), emptied(h.creatures), emptied(h.players)
	s.reopenOnline()
	return h.total, changed
}

func emptied[T any](list []T) []T { return slices.Delete(list, 0, len(list)) }

func (s *Store) groundHash() uint64 {
	h := &s.hashes
	if !h.groundFresh {
		h.ground, h.groundFresh = 0, true
		for id, ground := range s.Land.Terrain {
			if ground != nil {
				h.ground += statehash.Join(uint64(id), hashGround(ground))
			}
		}
	}
	return h.ground
}

func (h *hashes) noteThing(t *Thing) {
	if !t.unhashed {
		t.unhashed, h.things = true, append(h.things, t)
	}
}

func (h *hashes) noteCreature(c *Creature) {
	if !c.unhashed {
		c.unhashed, h.creatures = true, append(h.creatures, rehash{Creature: c})
	}
}

func (h *hashes) notePlayer(p *Player) {
	if !p.unhashed {
		p.unhashed, h.players = true, append(h.players, p)
	}
}
