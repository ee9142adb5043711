package sight

import (
	"slices"

	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
)

// Edible reports whether players eat an item.
func Edible(item core.Item) bool { return content.Item(item).Food.Lasts > 0 }

// NextMeal returns the slot of the pack that Eat goes to, if the player carries
// any food: the one in hand, or else the first that they have room for. With
// room for none it is the first food, so that the host says why.
func (s Sight) NextMeal() (slot int, ok bool) {
	self := &s.view.Self
	if Edible(self.Held()) {
		return self.Hand, true
	}
	food := func(stack core.Stack) bool { return Edible(stack.Item) }
	welcome := func(stack core.Stack) bool {
		_, why := combat.Eat(slices.Clone(self.Meals), stack.Item, s.view.Tick)
		return why.Empty()
	}
	// A food that is new adds more than one that only renews a meal.
	novel := func(stack core.Stack) bool {
		return welcome(stack) && !slices.ContainsFunc(self.Meals, func(m core.Meal) bool { return m.Item == stack.Item })
	}
	for _, wanted := range [...]func(core.Stack) bool{novel, welcome, food} {
		if slot := slices.IndexFunc(self.Pack[:], wanted); slot >= 0 {
			return slot, true
		}
	}
	return 0, false
}

// SwingTime returns how long after one attack the player can make the next.
func (s Sight) SwingTime() core.Tick {
	return combat.Begin(content.WeaponOf(s.view.Self.Held()), 0, 0).Ready
}

// HammerSlot returns the slot of the hotbar that holds a hammer, if one does.
func (s Sight) HammerSlot() (slot int, ok bool) {
	slot = slices.IndexFunc(s.pack()[:core.HotbarSlots], func(stack core.Stack) bool { return stack.Item == content.Hammer })
	return slot, slot >= 0
}
