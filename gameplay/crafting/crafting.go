// Package crafting holds the rules of recipes, trade and smelting.
package crafting

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/inventory"
)

// Known reports whether a player has held every material of a cost, and so is
// shown its recipe or piece. The known items are sorted.
func Known(cost []core.Stack, known []core.Item) bool {
	return !slices.ContainsFunc(cost, func(part core.Stack) bool {
		_, held := slices.BinarySearch(known, part.Item)
		return !held
	})
}

// Learn adds the items of a pack to the sorted items that a player has held.
func Learn(known []core.Item, pack []core.Stack) []core.Item {
	for _, stack := range pack {
		if i, held := slices.BinarySearch(known, stack.Item); !held && stack.Count > 0 {
			known = slices.Insert(known, i, stack.Item)
		}
	}
	return known
}

// Craft makes a recipe in a pack, given the stations within reach. If it
// cannot, it changes nothing and says why.
func Craft(pack inventory.Slots, recipe content.Recipe, stations []core.Prefab) core.Text {
	if recipe.Station != "" && !slices.Contains(stations, recipe.Station) {
		return core.Say("$msg_need_station", content.Name(recipe.Station))
	}
	return pack.Trade(recipe.Cost, recipe.Makes)
}

// Buy buys one lot of an item from a shelf, or says why not.
func Buy(pack inventory.Slots, shelf []content.Ware, item core.Item) core.Text {
	i := slices.IndexFunc(shelf, func(ware content.Ware) bool { return ware.Goods.Item == item })
	if i < 0 {
		return core.Say("$msg_not_for_sale")
	}
	return pack.Trade([]core.Stack{{Item: content.Coins, Count: shelf[i].Price}}, shelf[i].Goods)
}

// Sell sells all of a valuable that is in a pack, or says why not.
func Sell(pack inventory.Slots, item core.Item) core.Text {
	value, count := content.Item(item).Value, pack.Count(item)
	if value == 0 || count == 0 {
		return core.Say("$msg_not_wanted")
	}
	return pack.Trade([]core.Stack{{Item: item, Count: count}}, core.Stack{Item: content.Coins, Count: value * count})
}

// Smelt makes every bar that has come due in a smelter by now, and returns when
// the next one does. A due time of zero is a smelter that stands idle.
func Smelt(slots inventory.Slots, due, now core.WorldTime) core.WorldTime {
	for due != 0 && due <= now && smeltOne(slots) {
		due += content.SmeltTime
	}
	switch {
	case !smeltOne(slices.Clone(slots)):
		return 0
	case due == 0:
		return now + content.SmeltTime
	}
	return due
}

// smeltOne turns one ore and one piece of fuel into a bar, and reports whether it could.
func smeltOne(slots inventory.Slots) bool {
	for _, stack := range slots {
		bar := core.Stack{Item: content.Bar(stack.Item), Count: 1}
		cost := []core.Stack{{Item: stack.Item, Count: 1}, {Item: content.SmelterFuel, Count: 1}}
		if bar.Item != "" && slots.Trade(cost, bar).Empty() {
			return true
		}
	}
	return false
}

// Shown reports whether a player is shown a recipe. The Mysterious Tome tells
// by itself what mends it, so that its finder knows what to look for.
func Shown(recipe content.Recipe, known []core.Item) bool {
	if recipe.Makes.Item == content.Tome {
		return Known([]core.Stack{{Item: content.MysteriousTome}}, known)
	}
	return Known(recipe.Cost, known)
}
