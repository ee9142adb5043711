package playthrough

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/townportal"
)

// findBook searches chests for the Mysterious Tome for a while, and then earns it from the trader.
func (p *player) findBook() {
	searchEnds := clock.Tick(p.plan.Book.SearchMinutes) * clock.Minute
	p.until(func() bool { return p.has(townportal.MysteriousTome) || p.now() > searchEnds }, p.lootChest)
	if !p.has(townportal.MysteriousTome) {
		p.killBoss(p.plan.Book.SoldAfter)
		p.buy(townportal.MysteriousTome)
	}
}

// lootChest empties the nearest chest that the player has not been to.
func (p *player) lootChest() {
	chest := p.nearestOf(p.plan.Book.Chests...)
	p.avoid(chest.at, clock.WorldTime(maxPlayTime))
	defer p.doing(gathering)()
	p.loot(p.find(chest.prefab, chest.at))
}

// buy sells the trader every valuable, and buys one lot.
func (p *player) buy(item entity.Item) {
	wares := p.viewer.Wares(p.plan.Book.Trader)
	i := slices.IndexFunc(wares, func(ware content.Ware) bool { return ware.Item == item })
	if i < 0 {
		p.failf("the trader has no %s", p.view.Content.Text.ItemName(item))
		return
	}
	money, price := p.view.Content.Game.Money, wares[i].Price
	p.get(money, min(price, p.stock(money)))
	p.visitTrader()
	for _, stack := range p.view.Self.Pack {
		if p.view.Content.Item(stack.Item).Value > 0 {
			p.do(intent.Sell{Item: stack.Item})
		}
	}
	p.get(money, price)
	p.visitTrader()
	p.do(intent.Buy{Item: item})
	p.expect(p.has(item), "buy "+p.view.Content.Text.ItemName(item))
}

func (p *player) visitTrader() {
	p.makeRoom()
	p.use(p.find(p.plan.Book.Trader, p.nearestOf(p.plan.Book.Trader).at))
}
