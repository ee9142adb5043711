package inventory

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

// Gleans reports whether a player at a place picks a loose stack up unasked.
// What a player dropped is picked up only on purpose.
func Gleans(loose *core.Thing, at physics.Vec) bool {
	return loose.Owner == 0 && loose.At.Dist(at) <= content.GleanRange
}

// Joins reports whether an item that a dropper lays at a place goes onto a pile.
func Joins(pile *core.Thing, item core.Item, at physics.Vec, dropper core.ID) bool {
	return pile.Stack.Item == item && pile.Owner == dropper && pile.At.Dist(at) < content.PileRange &&
		pile.Stack.Count < content.Item(item).Stack
}

// Never is the expiry of a loose stack that stays for good.
const Never core.WorldTime = 0

// lootLasts is how long common loot lies untouched.
const lootLasts = 5 * core.Day

// LootExpiry returns when loot that falls now goes, if nobody touches it.
func LootExpiry(item core.Item, now core.WorldTime) core.WorldTime {
	if content.Item(item).Precious {
		return Never
	}
	return now + lootLasts
}

// LaterExpiry returns the expiry of a pile made of two stacks.
func LaterExpiry(a, b core.WorldTime) core.WorldTime {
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
