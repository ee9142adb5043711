// Package crafting holds the rules of recipes, trade and smelting.
package crafting

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// Known reports whether a player has held every material of a cost, and so is
// shown its recipe or piece. The known items are sorted.
func Known(cost []entity.Stack, known []entity.Item) bool {
	return !slices.ContainsFunc(cost, func(part entity.Stack) bool {
		_, held := slices.BinarySearch(known, part.Item)
		return !held
	})
}

// Shown reports whether a player is shown a recipe.
func Shown(recipe content.Recipe, known []entity.Item) bool {
	if len(recipe.ShownBy) == 0 {
		return Known(recipe.Cost, known)
	}
	return !slices.ContainsFunc(recipe.ShownBy, func(item entity.Item) bool { return !slices.Contains(known, item) })
}

// Learn adds the items of a pack to the sorted items that a player has held.
func Learn(known []entity.Item, pack []entity.Stack) []entity.Item {
	for _, stack := range pack {
		if i, held := slices.BinarySearch(known, stack.Item); !held && stack.Count > 0 {
			known = slices.Insert(known, i, stack.Item)
		}
	}
	return known
}
