package store

import (
	"iter"
	"math/rand/v2"
	"slices"

	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/domestication"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// creaturesPerBatch is how many creatures a core hashes or copies at a time.
const creaturesPerBatch = 64

// usualWaypoints is the room that each creature keeps for its path.
const usualWaypoints = 8

// Creature returns the creature, cart or boat with an ID, if there is one.
func (s *Store) Creature(id entity.ID) (CreatureRef, bool) {
	c := s.creatures[id]
	return CreatureRef{c}, c != nil
}

// CreatureCount returns how many creatures, carts and boats there are.
func (s *Store) CreatureCount() int { return len(s.creatures) }

// AllCreatures yields every creature, cart and boat, zone by zone.
func (s *Store) AllCreatures() iter.Seq[CreatureRef] {
	return func(yield func(CreatureRef) bool) {
		for i := range s.zones {
			for _, r := range s.zones[i].Creatures {
				if !yield(r.CreatureRef) {
					return
				}
			}
		}
	}
}

// Bosses lists the bosses, awake or not.
func (s *Store) Bosses() []CreatureRef { return s.bosses }

// Claimed lists the animals that were being tamed when IndexKeeper last saw them.
func (s *Store) Claimed() []CreatureRef { return s.claimed }

// Edit opens a creature for changes in this step.
func (s *Store) Edit(r CreatureRef) *Creature {
	s.saveCreature(r.c)
	if !r.c.edited && !r.c.removed {
		s.makeDue(r.c)
	}
	s.noteEdited(r.c)
	return r.c
}

// EditCreature is Edit by ID. It returns nil if there is no such creature.
func (s *Store) EditCreature(id entity.ID) *Creature {
	if r, ok := s.Creature(id); ok {
		return s.Edit(r)
	}
	return nil
}

func (s *Store) saveCreature(c *Creature) {
	s.hashes.noteCreature(c)
	if !c.unsaved {
		c.unsaved = true
		s.unsaved.creatures = append(s.unsaved.creatures, c)
	}
}

func (s *Store) noteEdited(c *Creature) {
	if !c.edited {
		c.edited = true
		s.edited = append(s.edited, c)
	}
}

// TakeEdited returns the creatures that were added or opened by Edit since the last
// call. The slice is valid until the next Edit.
func (s *Store) TakeEdited() []*Creature {
	edited := s.edited
	for _, c := range edited {
		c.edited = false
	}
	s.edited = edited[:0]
	return edited
}

// AddCreature makes a new creature, cart or boat, which takes its place for home.
func (s *Store) AddCreature(prefab entity.Prefab, at physics.Vec) *Creature {
	id := s.NewID()
	c := s.Edit(s.RestoreCreature(worldsave.CreatureRecord{
		ID: id, Prefab: prefab, At: at, Mind: creature.Mind{Home: at}, RandomState: *s.randomSource(id, forMind, 0),
	}))
	if c.Kind.Container != nil {
		c.Cargo = make(inventory.Slots, c.Kind.Container.Slots)
	}
	return c
}

// RestoreCreature puts in a creature that is in the save already.
func (s *Store) RestoreCreature(record worldsave.CreatureRecord) CreatureRef {
	c := &Creature{CreatureRecord: record}
	c.Random, c.Path = *rand.New(&c.RandomState), slices.Grow(c.Path, usualWaypoints)
	c.Taming.Tameness.Restore(record.Tameness)
	c.Tameness = domestication.State{}
	s.creatures[c.ID] = c
	s.hashes.noteCreature(c)
	s.ZoneAt(c.At).admit(Resident{CreatureRef: c.Ref(), Pose: entity.Pose{ID: c.ID, At: c.At}, interval: 1})
	s.SetPrefab(c, c.Prefab)
	s.IndexKeeper(c)
	s.noteEdited(c)
	return c.Ref()
}

// SetPrefab gives a creature a prefab, with its definition and its size.
func (s *Store) SetPrefab(c *Creature, prefab entity.Prefab) {
	c.Prefab, c.Kind, c.Untouched, c.openGround = prefab, s.Content.Creature(prefab), false, terrain.Area{}
	s.ZoneAt(c.At).resident(c).Radius = c.Kind.Radius
	setListed(&s.bosses, c.Ref(), c.Kind.Boss != nil)
}

// MoveCreature puts a creature somewhere, whatever lies in the way.
func (s *Store) MoveCreature(c *Creature, to physics.Vec) {
	if c.removed {
		return
	}
	from, into := s.ZoneAt(c.At), s.ZoneAt(to)
	if from != into {
		into.admit(from.release(c.ID))
		if c.owner != nil {
			remove(&from.Tames, c.Ref())
			add(&into.Tames, c.Ref())
		}
	}
	c.At, into.resident(c).Pose.At = to, to
}

// RemoveCreature takes a creature out of the world, with whatever is still in its slots.
func (s *Store) RemoveCreature(c *Creature) {
	if c.removed {
		return
	}
	c.removed = true
	delete(s.creatures, c.ID)
	s.ZoneAt(c.At).release(c.ID)
	remove(&s.bosses, c.Ref())
	s.IndexKeeper(c)
	s.dropHidden(c.Hidden, c.At)
	s.unsaved.gone = append(s.unsaved.gone, c.ID)
}

// IndexKeeper brings the lists of claimed animals and of tames up to date with one creature.
func (s *Store) IndexKeeper(c *Creature) {
	setListed(&s.claimed, c.Ref(), c.Taming.Claimed() && !c.removed)
	var owner *Player
	if c.Taming.Tame() && !c.removed {
		owner = s.players[c.Taming.Keeper]
	}
	for _, id := range [...]entity.ID{c.Published.Keeper, c.Taming.Keeper} {
		if keeper := s.players[id]; keeper != nil {
			keeper.Published.TamesStale = true
		}
	}
	if c.owner != nil {
		setListed(&c.owner.Tames, c.Ref(), owner == c.owner)
		c.owner.Published.TamesStale = true
	}
	if c.owner = owner; owner != nil {
		add(&owner.Tames, c.Ref())
	}
	setListed(&s.ZoneAt(c.At).Tames, c.Ref(), owner != nil)
}
