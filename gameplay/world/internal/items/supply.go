package items

import (
	"sync"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world/internal/store"
)

// Supply is a player's pack, and the chests that make up for what it lacks.
type Supply struct {
	s      *store.Store
	p      *store.Player
	chests func() []*store.Thing
}

// SupplyOf returns a supply that serves for one intent. It looks for chests only once the pack falls short.
func SupplyOf(s *store.Store, p *store.Player) Supply {
	return Supply{s, p, sync.OnceValue(func() []*store.Thing { return chestsFor(s, p) })}
}

// Stock returns what the chests hold, or nothing if the pack alone meets a cost.
func (u Supply) Stock(cost []entity.Stack) inventory.Slots {
	if u.p.Slots().Missing(cost).Empty() {
		return nil
	}
	return stockOf(u.chests())
}

// Trade is [inventory.Slots.Trade] for the pack and the chests together.
func (u Supply) Trade(cost []entity.Stack, goods entity.Stack) text.Message {
	drawn, why := u.p.Slots().TradeWith(u.s.Content, u.Stock(cost), cost, goods)
	for _, part := range drawn {
		for _, chest := range u.chests() {
			if count := min(part.Count, chest.Slots().Count(part.Item)); count > 0 {
				u.s.EditSlots(chest.ID()).Take(part.Item, count)
				u.s.NoteDeed(u.p, store.Took, chest, entity.Stack{Item: part.Item, Count: count})
				part.Count -= count
			}
		}
	}
	return why
}
