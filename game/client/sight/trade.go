package sight

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/crafting"
)

// Shelf lists what Haldor sells.
func (s Sight) Shelf() []content.Ware { return s.rules.Shelf(s.keys()) }

// Deal is a lot that the player can buy from Haldor, or sell to him.
type Deal struct {
	content.Ware
	Selling bool
	// Refusal says why it cannot be struck just now, if it cannot.
	Refusal core.Text
}

// Intent returns what strikes the deal.
func (d Deal) Intent() core.Intent {
	if d.Selling {
		return core.Sell{Item: d.Goods.Item}
	}
	return core.Buy{Item: d.Goods.Item}
}

// Deals lists Haldor's shelf, and then every valuable that the player has held.
// One that has been sold keeps its place, or a second press would strike the
// deal that took it.
func (s Sight) Deals() []Deal {
	var deals []Deal
	shelf := s.Shelf()
	for _, ware := range shelf {
		deals = append(deals, Deal{Ware: ware, Refusal: crafting.Buy(slices.Clone(s.pack()), shelf, ware.Goods.Item)})
	}
	for _, item := range s.view.Journal.Known {
		if value, have := content.Item(item).Value, s.Have(item); value > 0 {
			lot := content.Ware{Goods: core.Stack{Item: item, Count: have}, Price: value * have}
			deals = append(deals, Deal{Ware: lot, Selling: true, Refusal: crafting.Sell(slices.Clone(s.pack()), item)})
		}
	}
	return deals
}
