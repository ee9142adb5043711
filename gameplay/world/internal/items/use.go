package items

import (
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world/internal/store"
)

// Eat eats one from a slot of the pack.
func Eat(s *store.Store, p *store.Player, index int) (why text.Message) {
	from := slot(s, p, intent.Slot{Index: index})
	if from == nil || from.Count == 0 {
		return text.Message{}
	}
	if p.Meals, why = combat.Eat(s.Content, p.Meals, from.Item, s.Gift(p), s.Tick); why.Empty() {
		meal := inventory.Split(from, 1)
		s.Sink(ledger.Meal, meal)
		p.Health = combat.HealthAfterEating(s.Content, p.Health, meal.Item, p.Meals)
		s.Cue(cue.Cue{Kind: cue.Eat, At: p.Body.At, Who: p.ID})
	}
	return why
}

// Wear puts on a piece of gear from the pack.
func Wear(s *store.Store, p *store.Player, item entity.Item) text.Message {
	gear := s.Content.Item(item).Gear
	switch {
	case gear == nil:
		return text.Say("$msg_not_worn")
	case p.Slots().Count(item) == 0:
		return text.Say("$msg_need_item", text.Name(item))
	}
	p.Chosen[gear.Slot] = item
	s.CueAt(cue.PickUp, p.Body.At)
	return text.Message{}
}
