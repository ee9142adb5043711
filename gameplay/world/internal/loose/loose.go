// Package loose lays items on the ground, merges their piles, and lets old loot expire.
package loose

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// Drop lays a stack on the ground for good. What a player drops has them for
// its owner, and is picked up only on purpose. It returns the last pile that it added to.
func Drop(s *store.Store, stack entity.Stack, at physics.Vec, dropper entity.ID) entity.ID {
	return lay(s, stack, at, dropper, inventory.Never)
}

// Spill lays stacks in a ring around a place for good.
func Spill(s *store.Store, stacks []entity.Stack, at physics.Vec) {
	for i, stack := range stacks {
		lay(s, stack, spillSpot(s, at, i), 0, inventory.Never)
	}
}

// DropLoot is Spill for what has never been a player's, and so may expire.
func DropLoot(s *store.Store, stacks []entity.Stack, at physics.Vec) {
	for i, stack := range stacks {
		lay(s, stack, spillSpot(s, at, i), 0, inventory.LootExpiry(s.Content, stack.Item, s.Time))
	}
}

func spillSpot(s *store.Store, at physics.Vec, n int) physics.Vec {
	return s.Land.Space.Slide(at, content.PileRadius, inventory.SpillOffset(n), physics.Solid)
}

// lay adds a stack to the piles near a place, and makes new ones of the rest.
func lay(s *store.Store, stack entity.Stack, at physics.Vec, dropper entity.ID, expires clock.WorldTime) (last entity.ID) {
	for id := range terrain.ZonesIn(physics.Around(at, content.PileRange)) {
		for _, pile := range s.Zone(id).Loose {
			if stack.Count == 0 || !inventory.MergesInto(s.Content, pile.Visible(), stack, at, dropper) {
				continue
			}
			if _, blocked := s.Land.Space.Raycast(at, pile.At(), physics.Solid, 0); !blocked {
				s.UpdateThing(pile, func(r *worldsave.ThingRecord) {
					inventory.Move(s.Content, &stack, &r.Stack, 0)
					r.Expires = inventory.LaterExpiry(r.Expires, expires)
				})
				last = pile.ID()
			}
		}
	}
	for most := s.Content.Item(stack.Item).Stack; stack.Count > 0; {
		pile := entity.Thing{Prefab: s.Content.Game.LooseItem, At: at, Owner: dropper, Stack: inventory.Split(&stack, most)}
		last = s.AddThing(worldsave.ThingRecord{Thing: pile, Expires: expires}).ID()
	}
	return last
}

// Reduce cuts a pile down to what is left of it.
func Reduce(s *store.Store, pile *store.Thing, rest entity.Stack) {
	if rest.Count == 0 {
		s.RemoveThing(pile)
	} else {
		s.UpdateThing(pile, func(r *worldsave.ThingRecord) { r.Stack = rest })
	}
}

// Expire clears a zone or two of old loot. The zones take turns, awake or not.
func Expire(s *store.Store) {
	for id := terrain.ZoneID(s.Tick % terrain.SurfaceZones); id < terrain.ZoneCount; id += terrain.SurfaceZones {
		for _, pile := range slices.Backward(s.Zone(id).Loose) {
			if expires := pile.Expires(); expires != inventory.Never && expires <= s.Time {
				s.Sink(ledger.Expiry, pile.Visible().Stack)
				s.RemoveThing(pile)
			}
		}
	}
}
