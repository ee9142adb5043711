package inventory

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// AutoPicksUp reports whether a player at a place picks a loose stack up unasked.
// What a player dropped is picked up only on purpose.
func AutoPicksUp(loose *entity.Thing, at physics.Vec) bool {
	return loose.Owner == 0 && loose.At.Dist(at) <= content.AutoPickUpRange
}

// MergesInto reports whether a stack that a dropper lays at a place goes onto a pile.
func MergesInto(defs *content.Registry, pile *entity.Thing, stack entity.Stack, at physics.Vec, dropper entity.ID) bool {
	return pile.Stack.Matches(stack) && pile.Owner == dropper && pile.At.Dist(at) < content.PileRange &&
		pile.Stack.Count < defs.Item(stack.Item).Stack
}

// Never is the expiry of a loose stack that stays for good.
const Never clock.WorldTime = 0

// lootLasts is how long common loot lies untouched.
const lootLasts = 5 * clock.Day

// LootExpiry returns when loot that falls now goes, if nobody touches it.
func LootExpiry(defs *content.Registry, item entity.Item, now clock.WorldTime) clock.WorldTime {
	if defs.Item(item).Precious {
		return Never
	}
	return now + lootLasts
}

// LaterExpiry returns the expiry of a pile made of two stacks.
func LaterExpiry(a, b clock.WorldTime) clock.WorldTime {
	if a == Never || b == Never {
		return Never
	}
	return max(a, b)
}

// SpillOffset returns where the nth of some spilt stacks lands, from their source.
func SpillOffset(n int) physics.Vec {
	const radius, goldenAngle = 0.5, 2.4
	return physics.Heading(float64(n) * goldenAngle).Scale(radius)
}
