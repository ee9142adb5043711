package crafting

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/inventory"
)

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
