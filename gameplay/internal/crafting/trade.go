package crafting

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/text"
)

// Buy buys one lot of an item from a trader's wares, or says why not.
func Buy(defs *content.Registry, pack inventory.Slots, trader entity.Prefab, wares []content.Ware, item entity.Item) text.Message {
	i := slices.IndexFunc(wares, func(ware content.Ware) bool { return ware.Item == item })
	if i < 0 {
		return text.Say("$msg_not_for_sale", text.Name(trader))
	}
	return pack.Trade(defs, []entity.Stack{{Item: defs.Game.Money, Count: wares[i].Price}}, wares[i].Stack())
}

// Sell sells all of a valuable that is in a pack, or says why not.
func Sell(defs *content.Registry, pack inventory.Slots, trader entity.Prefab, item entity.Item) text.Message {
	value, count := defs.Item(item).Value, pack.Count(item)
	if value == 0 || count == 0 {
		return text.Say("$msg_not_wanted", text.Name(trader))
	}
	return pack.Trade(defs, []entity.Stack{{Item: item, Count: count}}, entity.Stack{Item: defs.Game.Money, Count: value * count})
}
