// Package crafting holds the rules of recipes, trade and smelting.
package crafting

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/text"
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

// Craft makes a recipe in a pack, given the stations within reach. If it
// cannot, it changes nothing and says why.
func Craft(defs *content.Registry, pack inventory.Slots, recipe content.Recipe, stations []entity.Prefab) text.Message {
	if recipe.Station != "" && !slices.Contains(stations, recipe.Station) {
		return text.Say("$msg_need_station", text.Name(recipe.Station))
	}
	return pack.Trade(defs, recipe.Cost, recipe.Makes())
}
