package crafting

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
)

// Smelt makes every bar that has come due in a smelter by now, tells made of each, and
// returns when the next one does. A due time of zero is a smelter that stands idle.
func Smelt(defs *content.Registry, smelter *content.Smelter, slots inventory.Slots, due, now clock.WorldTime, made func(Exchange)) clock.WorldTime {
	for due != 0 && due <= now && smeltOne(defs, smelter, slots, made) {
		due += smelter.Takes
	}
	switch {
	case !smeltOne(defs, smelter, slices.Clone(slots), func(Exchange) {}):
		return 0
	case due == 0:
		return now + smelter.Takes
	}
	return due
}

// smeltOne turns one ore, with one piece of any fuel, into a bar, and reports whether it could.
func smeltOne(defs *content.Registry, smelter *content.Smelter, slots inventory.Slots, made func(Exchange)) bool {
	for _, stack := range slots {
		bar := entity.Stack{Item: smelter.Product(stack.Item), Count: 1}
		if bar.Item == "" {
			continue
		}
		cost := []entity.Stack{{Item: stack.Item, Count: 1}}
		if smelter.Fuel != "" {
			cost = append(cost, entity.Stack{Item: smelter.Fuel, Count: 1})
		}
		if slots.Trade(defs, cost, bar).Empty() {
			made(Exchange{cost, bar})
			return true
		}
	}
	return false
}
