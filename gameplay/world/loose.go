package world

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// scatter lays a stack on the ground for good. What a player drops has them for
// its owner, and is picked up only on purpose.
func (w *World) scatter(stack entity.Stack, at physics.Vec, dropper entity.ID) {
	w.lay(stack, at, dropper, inventory.Never)
}

// spill lays stacks in a ring around a place for good.
func (w *World) spill(stacks []entity.Stack, at physics.Vec) {
	for i, stack := range stacks {
		w.lay(stack, w.spillSpot(at, i), 0, inventory.Never)
	}
}

// dropLoot is spill for what has never been a player's, and so may expire.
func (w *World) dropLoot(stacks []entity.Stack, at physics.Vec) {
	for i, stack := range stacks {
		w.lay(stack, w.spillSpot(at, i), 0, inventory.LootExpiry(w.content, stack.Item, w.head.Time))
	}
}

func (w *World) spillSpot(at physics.Vec, n int) physics.Vec {
	return w.land.Space.Slide(at, content.PileRadius, inventory.SpillOffset(n), physics.Solid)
}

// lay adds a stack to the piles near a place, and makes new ones of the rest.
func (w *World) lay(stack entity.Stack, at physics.Vec, dropper entity.ID, expires clock.WorldTime) {
	for id := range terrain.ZonesIn(physics.Around(at, content.PileRange)) {
		for _, pile := range w.zones[id].loose {
			if stack.Count == 0 || !inventory.MergesInto(w.content, &pile.Thing, stack, at, dropper) {
				continue
			}
			if _, blocked := w.land.Space.Raycast(at, pile.At, physics.Solid, 0); !blocked {
				inventory.Move(w.content, &stack, &pile.Stack, 0)
				pile.Expires = inventory.LaterExpiry(pile.Expires, expires)
				w.changed(pile)
			}
		}
	}
	for most := w.content.Item(stack.Item).Stack; stack.Count > 0; {
		pile := w.create(entity.Thing{Prefab: w.content.Game.LooseItem, At: at, Owner: dropper, Stack: inventory.Split(&stack, most)})
		pile.Expires = expires
	}
}

// expireLoot clears a zone or two of old loot. The zones take turns, awake or not.
func (w *World) expireLoot() {
	for id := w.head.Tick % terrain.SurfaceZones; id < terrain.ZoneCount; id += terrain.SurfaceZones {
		for _, pile := range slices.Backward(w.zones[id].loose) {
			if pile.Expires != inventory.Never && pile.Expires <= w.head.Time {
				w.destroy(pile)
			}
		}
	}
}
