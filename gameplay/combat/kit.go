package combat

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// KitOf returns what works from a pack: the best shield and light, and in each slot the
// gear that was chosen, or without that the first of the highest tier.
func KitOf(defs *content.Registry, pack []entity.Stack, chosen entity.Worn) (kit entity.Kit) {
	var stops, shines float64
	var tiers [entity.GearSlots]int
	for _, stack := range pack {
		if stack.Count != 1 {
			continue // none of these stacks, and this spares most look-ups
		}
		kind := defs.Item(stack.Item)
		if kind.Shield != nil && kind.Shield.Stops > stops {
			kit.Shield, stops = stack.Item, kind.Shield.Stops
		}
		if kind.Light != nil && kind.Light.Radius > shines {
			kit.Light, shines = stack.Item, kind.Light.Radius
		}
		switch gear := kind.Gear; {
		case gear == nil:
		case stack.Item == chosen[gear.Slot]:
			kit.Worn[gear.Slot], tiers[gear.Slot] = stack.Item, math.MaxInt
		case kit.Worn[gear.Slot] == "" || gear.Tier > tiers[gear.Slot]:
			kit.Worn[gear.Slot], tiers[gear.Slot] = stack.Item, gear.Tier
		}
	}
	return kit
}

// Lent returns a gift together with those of what a player wears and has drunk.
func Lent(defs *content.Registry, gift content.Gift, worn entity.Worn, meals []entity.Meal) content.Gift {
	for _, item := range worn {
		if item != "" {
			gift = gift.Plus(defs.Item(item).Gear.Gift)
		}
	}
	for _, meal := range meals {
		if draught := defs.Item(meal.Item).Draught; draught != nil {
			gift = gift.Plus(draught.Gift)
		}
	}
	return gift
}
