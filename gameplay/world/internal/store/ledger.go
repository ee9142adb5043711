package store

import (
	"iter"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/ledger"
)

// Source notes in the ledger that some stacks have come into being.
func (s *Store) Source(reason ledger.Reason, stacks ...entity.Stack) { s.enter(reason, +1, stacks) }

// Sink notes in the ledger that some stacks have ceased to be.
func (s *Store) Sink(reason ledger.Reason, stacks ...entity.Stack) { s.enter(reason, -1, stacks) }

func (s *Store) enter(reason ledger.Reason, sign int, stacks []entity.Stack) {
	for _, stack := range stacks {
		if stack.Count != 0 {
			s.Changes.Ledger = append(s.Changes.Ledger, ledger.Entry{Reason: reason, Item: stack.Item, Change: sign * stack.Count})
		}
	}
}

// Holdings appends to dst the stacks of a thing, creature or player, online or not: those
// in its slots, the one that a loose item is, and the saddle and panniers on an animal's back.
func (s *Store) Holdings(holder entity.ID, dst []entity.Stack) []entity.Stack {
	if t := s.things[holder]; t != nil && t.record.Stack.Count > 0 {
		dst = append(dst, t.record.Stack)
	}
	if c := s.creatures[holder]; c != nil {
		return c.Holdings(dst)
	}
	return s.Slots(holder).slots.AppendStacks(dst)
}

// Holdings is [Store.Holdings] for a creature, which may have left the world.
func (c *Creature) Holdings(dst []entity.Stack) []entity.Stack {
	if c.Taming.Saddled {
		dst = append(dst, c.Saddle())
	}
	if c.Panniers.Count > 0 {
		dst = append(dst, c.Panniers)
	}
	return c.Cargo.AppendStacks(dst)
}

// Holders yields every thing that can hold items, every creature and every player.
func (s *Store) Holders() iter.Seq[entity.ID] {
	return func(yield func(entity.ID) bool) {
		for t := range s.AllThings() {
			if t.holdsItems() && !yield(t.ID()) {
				return
			}
		}
		for c := range s.AllCreatures() {
			if !yield(c.ID()) {
				return
			}
		}
		for _, p := range s.allPlayers {
			if !yield(p.ID()) {
				return
			}
		}
	}
}

func (t *Thing) holdsItems() bool { return len(t.record.Slots) > 0 || t.record.Stack.Count > 0 }
