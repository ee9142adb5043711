package interact

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// Edible reports whether players eat an item.
func Edible(defs *content.Registry, item entity.Item) bool { return defs.Item(item).Food != nil }

// NextMeal returns the slot of the pack that Eat goes to, if the player carries
// any food: the one in hand, or else the first that they have room for. With
// room for none it is the first food, so that the host says why.
func (p Player) NextMeal() (slot int, ok bool) {
	self := &p.view.Self
	if Edible(p.view.Content, self.Held()) {
		return self.Hand, true
	}
	food := func(stack entity.Stack) bool { return Edible(p.view.Content, stack.Item) }
	welcome := func(stack entity.Stack) bool {
		_, why := combat.Eat(p.view.Content, slices.Clone(self.Meals), stack.Item, p.Gift(), p.view.Tick)
		return why.Empty()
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

// SwingTime returns how long after one attack the player can make the next.
func (p Player) SwingTime() clock.Tick {
	return combat.Begin(p.view.Content.WeaponOf(p.view.Self.Held()), 0, 0).Ready
}

// HammerSlot returns the slot of the hotbar that holds a hammer, if one does.
func (p Player) HammerSlot() (slot int, ok bool) {
	slot = slices.IndexFunc(p.pack()[:entity.HotbarSlots], func(stack entity.Stack) bool { return p.view.Content.Item(stack.Item).Hammer })
	return slot, slot >= 0
}
