package store

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
)

// ReadOnlySlots shows what a container, cart, boat or pack holds.
type ReadOnlySlots struct{ slots inventory.Slots }

// Len returns the number of slots.
func (r ReadOnlySlots) Len() int { return len(r.slots) }

// Empty reports whether no slot holds anything.
func (r ReadOnlySlots) Empty() bool { return r.slots.Empty() }

// Count returns how many of an item there are.
func (r ReadOnlySlots) Count(item entity.Item) int { return r.slots.Count(item) }

// First returns the first of the wanted items that is there, if any is.
func (r ReadOnlySlots) First(wanted []entity.Item) (entity.Item, bool) { return r.slots.First(wanted) }

// Equal reports whether the slots hold just these stacks.
func (r ReadOnlySlots) Equal(stacks []entity.Stack) bool { return slices.Equal(r.slots, stacks) }

// Clone returns a copy of the slots.
func (r ReadOnlySlots) Clone() inventory.Slots { return slices.Clone(r.slots) }

// Slots returns the slots of a container, cart, boat, pack animal or player. Anything else has none.
func (s *Store) Slots(id entity.ID) ReadOnlySlots {
	if id == 0 {
		return ReadOnlySlots{}
	}
	if t := s.things[id]; t != nil {
		return t.Slots()
	}
	if c := s.creatures[id]; c != nil {
		return ReadOnlySlots{c.Cargo}
	}
	if p := s.players[id]; p != nil {
		return ReadOnlySlots{p.Pack[:]}
	}
	return ReadOnlySlots{}
}

// EditSlots returns the slots of a container, cart, boat or pack animal, to be changed in this step.
func (s *Store) EditSlots(id entity.ID) inventory.Slots {
	if t := s.things[id]; t != nil {
		s.thingChanged(t)
		return t.record.Slots
	}
	if c := s.EditCreature(id); c != nil {
		s.Changes.Holders = append(s.Changes.Holders, id)
		return c.Cargo
	}
	return nil
}

// FitPanniers puts empty panniers on an animal that wears none.
func (s *Store) FitPanniers(c *Creature, panniers entity.Stack) {
	c.Panniers, c.Cargo = panniers, make(inventory.Slots, s.Content.Item(panniers.Item).Panniers.Slots)
	s.Changes.Holders = append(s.Changes.Holders, c.ID)
}

// TakePanniers takes the panniers off an animal that wears some, and returns them and then their load.
func (s *Store) TakePanniers(c *Creature) []entity.Stack {
	stacks := c.Cargo.AppendStacks([]entity.Stack{c.Panniers})
	c.Panniers, c.Cargo = entity.Stack{}, nil
	s.Changes.Holders = append(s.Changes.Holders, c.ID)
	return stacks
}
