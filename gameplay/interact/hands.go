package interact

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
)

// Edible reports whether players eat or drink an item.
func Edible(defs *content.Registry, item entity.Item) bool {
	return defs.Item(item).Food != nil || defs.Item(item).Draught != nil
}

// NextMeal returns the slot of the pack that Eat goes to, if the player carries
// any food: the one in hand, or else the first that they have room for. With
// room for none it is the first food, so that the host says why.
func (p Player) NextMeal() (slot int, ok bool) {
	self := &p.view.Self
	if Edible(p.view.Content, self.Held()) {
		return self.Hand, true
	}
	food := func(stack entity.Stack) bool { return p.view.Content.Item(stack.Item).Food != nil }
	welcome := func(stack entity.Stack) bool {
		_, why := combat.Eat(p.view.Content, slices.Clone(self.Meals), stack.Item, p.Gift(), p.view.Tick)
		return food(stack) && why.Empty() // a draught is drunk only on purpose
	}
	// A food that is new adds more than one that only renews a meal.
	novel := func(stack entity.Stack) bool {
		return welcome(stack) && !slices.ContainsFunc(self.Meals, func(m entity.Meal) bool { return m.Item == stack.Item })
	}
	for _, wanted := range [...]func(entity.Stack) bool{novel, welcome, food} {
		if slot := slices.IndexFunc(self.Pack[:], wanted); slot >= 0 {
			return slot, true
		}
	}
	return 0, false
}

// SwingTime returns how long after a first or a second attack the player can make the next.
func (p Player) SwingTime(second bool) clock.Tick {
	return combat.Begin(p.view.Content.AttackOf(p.view.Self.Held(), second), 0, 0).Ready
}

// HasBreath reports whether the player has the stamina for a first attack.
func (p Player) HasBreath() bool {
	return p.view.Motion.Body.Stamina >= p.view.Content.AttackOf(p.view.Self.Held(), false).Stamina
}

// HammerSlot returns the slot of the hotbar that holds a hammer, if one does.
func (p Player) HammerSlot() (slot int, ok bool) {
	slot = slices.IndexFunc(p.pack()[:entity.HotbarSlots], func(stack entity.Stack) bool { return p.view.Content.Item(stack.Item).Hammer })
	return slot, slot >= 0
}

// InUse reports whether a slot of the pack holds something of the player's [entity.Kit]. Of two alike, it is the first.
func (p Player) InUse(slot int) bool {
	kit, item := p.Kit(), p.pack()[slot].Item
	return item != "" && (item == kit.Shield || item == kit.Light || slices.Contains(kit.Worn[:], item)) && p.pack()[:slot].Count(item) == 0
}

// UseSlot returns what eats, drinks or wears the item in a slot of the pack, or nil if it is for none of those.
func (p Player) UseSlot(slot int) intent.Intent {
	switch item := p.pack()[slot].Item; {
	case Edible(p.view.Content, item):
		return intent.Eat{Index: slot}
	case p.view.Content.Item(item).Gear != nil:
		return intent.Wear{Item: item}
	}
	return nil
}
