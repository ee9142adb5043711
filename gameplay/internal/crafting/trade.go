package crafting

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/text"
)

// Exchange is what is paid, and what is had for it.
type Exchange struct {
	Cost  []entity.Stack
	Goods entity.Stack
}

// Buy buys one lot of an item from a trader's wares, or says why not.
func Buy(defs *content.Registry, pack inventory.Slots, trader entity.Prefab, wares []content.Ware, item entity.Item) (Exchange, text.Message) {
	i := slices.IndexFunc(wares, func(ware content.Ware) bool { return ware.Item == item })
	if i < 0 {
		return Exchange{}, text.Say("$msg_not_for_sale", text.Name(trader))
	}
	deal := Exchange{[]entity.Stack{{Item: defs.Game.Money, Count: wares[i].Price}}, wares[i].Stack()}
	return deal, pack.Trade(defs, deal.Cost, deal.Goods)
}

// Sell sells all of a valuable that is in a pack, or says why not.
func Sell(defs *content.Registry, pack inventory.Slots, trader entity.Prefab, item entity.Item) (Exchange, text.Message) {
	value, count := defs.Item(item).Value, pack.Count(item)
	if value == 0 || count == 0 {
		return Exchange{}, text.Say("$msg_not_wanted", text.Name(trader))
	}
	deal := Exchange{[]entity.Stack{{Item: item, Count: count}}, entity.Stack{Item: defs.Game.Money, Count: value * count}}
	return deal, pack.Trade(defs, deal.Cost, deal.Goods)
}
