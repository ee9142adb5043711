package interact

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/internal/crafting"
	"hearthbond/gameplay/text"
)

// Wares lists what a kind of thing sells, if it is a trader.
func (p Player) Wares(trader entity.Prefab) []content.Ware {
	if kind, _ := p.view.Content.Thing(trader); kind.Trader != nil {
		return p.rules.Wares(kind.Trader, p.keys())
	}
	return nil
}

// Deal is a lot that the player can buy from a trader, or sell to one.
type Deal struct {
	content.Ware
	Selling bool
	// Refusal says why it cannot be struck just now, if it cannot.
	Refusal text.Message
}

// Intent returns what strikes the deal.
func (d Deal) Intent() intent.Intent {
	if d.Selling {
		return intent.Sell{Item: d.Item}
	}
	return intent.Buy{Item: d.Item}
}

// dear is the price from which a deal is asked about.
const dear = 100

// Question is to be answered yes before a dear deal is struck. It is empty for any other.
func (d Deal) Question() text.Message {
	return when(d.Price >= dear && d.Refusal.Empty(), either(d.Selling, "$question_sell", "$question_buy"), text.Count(d.Price), text.Stack(d.Stack()))
}

// Deals lists a trader's wares, and then every valuable that the player has held.
// One that has been sold keeps its place, or a second press would strike the
// deal that took it.
func (p Player) Deals(trader entity.Prefab) []Deal {
	var deals []Deal
	wares := p.Wares(trader)
	for _, ware := range wares {
		_, why := crafting.Buy(p.view.Content, slices.Clone(p.pack()), trader, wares, ware.Item)
		deals = append(deals, Deal{Ware: ware, Refusal: why})
	}
	for _, item := range p.view.Journal.Known {
		if value, have := p.view.Content.Item(item).Value, p.Have(item); value > 0 {
			lot := content.Ware{Lot: content.Lot{Item: item, Count: have}, Price: value * have}
			_, why := crafting.Sell(p.view.Content, slices.Clone(p.pack()), trader, item)
			deals = append(deals, Deal{Ware: lot, Selling: true, Refusal: why})
		}
	}
	return deals
}
