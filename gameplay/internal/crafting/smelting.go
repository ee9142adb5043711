package crafting

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
)

// Smelt makes every bar that has come due in a smelter by now, and returns when
// the next one does. A due time of zero is a smelter that stands idle.
func Smelt(slots inventory.Slots, due, now clock.WorldTime) clock.WorldTime {
	for due != 0 && due <= now && smeltOne(slots) {
		due += content.SmeltTime
	}
	switch {
	case !smeltOne(slices.Clone(slots)):
		return 0
	case due == 0:
		return now + content.SmeltTime
	}
	return due
}

// smeltOne turns one ore and one piece of fuel into a bar, and reports whether it could.
func smeltOne(slots inventory.Slots) bool {
	for _, stack := range slots {
		bar := entity.Stack{Item: content.Bar(stack.Item), Count: 1}
		cost := []entity.Stack{{Item: stack.Item, Count: 1}, {Item: content.SmelterFuel, Count: 1}}
		if bar.Item != "" && slots.Trade(cost, bar).Empty() {
			return true
		}
	}
	return false
}
