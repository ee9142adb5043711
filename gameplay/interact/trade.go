package interact

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/internal/crafting"
	"hearthbond/gameplay/text"
)

// Shelf lists what Haldor sells.
func (s Player) Shelf() []content.Ware { return s.rules.Shelf(s.keys()) }

// Deal is a lot that the player can buy from Haldor, or sell to him.
type Deal struct {
	content.Ware
	Selling bool
	// Refusal says why it cannot be struck just now, if it cannot.
	Refusal text.Message
}

// Intent returns what strikes the deal.
func (d Deal) Intent() intent.Intent {
	if d.Selling {
		return intent.Sell{Item: d.Goods.Item}
	}
	return intent.Buy{Item: d.Goods.Item}
}

// Deals lists Haldor's shelf, and then every valuable that the player has held.
// One that has been sold keeps its place, or a second press would strike the
// deal that took it.
func (s Player) Deals() []Deal {
	var deals []Deal
	shelf := s.Shelf()
	for _, ware := range shelf {
		deals = append(deals, Deal{Ware: ware, Refusal: crafting.Buy(slices.Clone(s.pack()), shelf, ware.Goods.Item)})
	}
	for _, item := range s.view.Journal.Known {
		if value, have := content.Item(item).Value, s.Have(item); value > 0 {
			lot := content.Ware{Goods: entity.Stack{Item: item, Count: have}, Price: value * have}
			deals = append(deals, Deal{Ware: lot, Selling: true, Refusal: crafting.Sell(slices.Clone(s.pack()), item)})
		}
	}
	return deals
}
