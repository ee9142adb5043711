package playthrough

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
)

// packFood makes up each dish of the menu that has run low.
func (p *player) packFood() {
	low := slices.DeleteFunc(stacks(p.menu), func(food entity.Stack) bool { return 2*p.pack().Count(food.Item) > food.Count })
	p.gather(low)
	p.getCost(low)
	p.eat()
}

// eat fills the player's stomach from the menu, and with whatever else the pack has once
// the menu has run out. It spares what is in hand for an animal.
func (p *player) eat() {
	for _, food := range p.menu {
		if p.view.Content.Item(food.Item).Food != nil {
			p.consume(food.Item)
		}
	}
	if all(p.menu, func(food content.Lot) bool { return p.has(food.Item) })() {
		return
	}
	wanted := p.partsOf(p.wants)
	snacks := slices.DeleteFunc(slices.Clone(p.pack()), func(s entity.Stack) bool {
		return p.view.Content.Item(s.Item).Food == nil || slices.Contains(wanted, s.Item) || p.isFodder(s.Item)
	})
	slices.SortStableFunc(snacks, func(a, b entity.Stack) int {
		return cmp.Compare(p.view.Content.Item(b.Item).Food.Health, p.view.Content.Item(a.Item).Food.Health)
	})
	for _, snack := range snacks {
		p.consume(snack.Item)
	}
}

// consume eats or drinks an item, if the last one has worn off and there is room for it.
func (p *player) consume(item entity.Item) {
	if p.canConsume(item) && p.view.Self.Held() != item {
		p.try(func() error { return p.bot.Eat(item) })
	}
}

func (p *player) canConsume(item entity.Item) bool {
	if !p.has(item) || slices.ContainsFunc(p.view.Self.Meals, func(meal entity.Meal) bool { return meal.Item == item }) {
		return false
	}
	_, refusal := combat.Eat(p.view.Content, slices.Clone(p.view.Self.Meals), item, p.view.Self.Gift, p.view.Tick)
	return refusal.Empty()
}

// snatchBite takes a remedy or a dish of the menu that is due, without stopping for it.
func (p *player) snatchBite() {
	item := p.remedy()
	for _, food := range p.menu {
		if item == "" && p.view.Content.Item(food.Item).Food != nil && p.canConsume(food.Item) {
			item = food.Item
		}
	}
	if item != "" {
		p.client.Do(intent.Eat{Index: p.slotOf(item)})
	}
}

// remedy returns a draught from the pack that the player needs now, if there is one: it heals a deep wound, or wards off what ails them.
func (p *player) remedy() entity.Item {
	const deepWound = 0.45
	for _, stack := range p.pack() {
		draught := p.view.Content.Item(stack.Item).Draught
		if draught == nil || !p.canConsume(stack.Item) {
			continue
		}
		if draught.Heals > 0 && p.view.Motion.Health < deepWound*p.view.Self.MaxHealth {
			return stack.Item
		}
		for harm, ailment := range p.view.Self.Ailments {
			if ailment.PerSecond > 0 && draught.Wards.Against(entity.Harm(harm)) > 0 {
				return stack.Item
			}
		}
	}
	return ""
}
