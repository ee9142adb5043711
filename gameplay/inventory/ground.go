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

// SpillOffset returns where the nth of some spilt stacks lands, from their source.
func SpillOffset(n int) physics.Vec {
	const radius, goldenAngle = 0.5, 2.4
	return physics.Heading(float64(n) * goldenAngle).Scale(radius)
}
