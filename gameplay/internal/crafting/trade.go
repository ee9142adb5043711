package crafting

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/text"
)

// Buy buys one lot of an item from a shelf, or says why not.
func Buy(pack inventory.Slots, shelf []content.Ware, item entity.Item) text.Message {
	i := slices.IndexFunc(shelf, func(ware content.Ware) bool { return ware.Goods.Item == item })
	if i < 0 {
		return text.Say("$msg_not_for_sale")
	}
	return pack.Trade([]entity.Stack{{Item: content.Coins, Count: shelf[i].Price}}, shelf[i].Goods)
}

// Sell sells all of a valuable that is in a pack, or says why not.
func Sell(pack inventory.Slots, item entity.Item) text.Message {
	value, count := content.Item(item).Value, pack.Count(item)
	if value == 0 || count == 0 {
		return text.Say("$msg_not_wanted")
	}
	return pack.Trade([]entity.Stack{{Item: item, Count: count}}, entity.Stack{Item: content.Coins, Count: value * count})
}
