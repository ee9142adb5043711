package items

import (
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/crafting"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world/internal/store"
)

// Buy buys one lot from a trader within reach.
func Buy(s *store.Store, p *store.Player, item entity.Item) text.Message {
	return trade(s, p, func(trader *store.Thing) (crafting.Exchange, text.Message) {
		return crafting.Buy(s.Content, p.Slots(), trader.Visible().Prefab, s.Rules.Wares(trader.Kind().Trader, s.Keys), item)
	})
}

// Sell sells all of a valuable to a trader within reach.
func Sell(s *store.Store, p *store.Player, item entity.Item) text.Message {
	return trade(s, p, func(trader *store.Thing) (crafting.Exchange, text.Message) {
		return crafting.Sell(s.Content, p.Slots(), trader.Visible().Prefab, item)
	})
}

func trade(s *store.Store, p *store.Player, deal func(*store.Thing) (crafting.Exchange, text.Message)) text.Message {
	trader := traderFor(s, p)
	if trader == nil {
		return text.Say("$msg_no_trader")
	}
	made, why := deal(trader)
	if why.Empty() {
		s.Sink(ledger.Trade, made.Cost...)
		s.Source(ledger.Trade, made.Goods)
		s.CueAt(cue.Coins, p.Body.At)
	}
	return why
}

// traderFor returns the trader that a player deals with: the one they have open, or else any within reach.
func traderFor(s *store.Store, p *store.Player) (trader *store.Thing) {
	for _, t := range s.ThingsInReach(p, store.AnyLayer) {
		if t.Kind().Trader != nil && !t.Visible().Spent && (trader == nil || t.ID() == p.Opened) {
			trader = t
		}
	}
	return trader
}
