package invariant

import (
	"maps"
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world"
)

func countItems(w *world.World) map[entity.Item]int {
	stock := map[entity.Item]int{}
	var stacks []entity.Stack
	for holder := range w.Holders() {
		stacks = w.Holdings(holder, stacks[:0])
		for _, stack := range stacks {
			stock[stack.Item] += stack.Count
		}
	}
	return stock
}

func (c *Checker) checkStock() {
	held := countItems(c.world)
	for _, item := range slices.Sorted(maps.Keys(c.stock)) {
		c.require(held[item] == c.stock[item], ItemsAccounted, "the world holds %d %s, and the ledger has %d", held[item], item, c.stock[item])
	}
	for _, item := range slices.Sorted(maps.Keys(held)) {
		c.require(c.stock[item] != 0, ItemsAccounted, "the world holds %d %s, and the ledger has none", held[item], item)
	}
}
