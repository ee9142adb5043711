// Package ledger names every way in which an item enters or leaves a world. All else
// only moves items, so the entries of a world's steps account for all that it holds.
package ledger

import "hearthbond/gameplay/entity"

// Reason is a source of items, a sink, or both.
type Reason string

// The reasons.
const (
	QuickStart   Reason = "quick_start" // a new player's kit, and the chest of gifts
	ChestLoot    Reason = "chest_loot"
	CreatureLoot Reason = "creature_loot"
	Harvest      Reason = "harvest" // what is picked, felled, mined or fished
	Produce      Reason = "produce" // of a tame or a hive
	Crafting     Reason = "crafting"
	Smelting     Reason = "smelting"
	Trade        Reason = "trade"
	Building     Reason = "building" // a piece's cost, and its refund
	Offering     Reason = "offering" // to a boss, who leaves it if he sinks back
	Meal         Reason = "meal"     // a player's
	Feed         Reason = "feed"     // an animal's
	Ammunition   Reason = "ammunition"
	Expiry       Reason = "expiry" // of loot that nobody touched
	Console      Reason = "console"
	Edit         Reason = "edit" // by a scenario or a tool
)

// Reasons lists every reason.
func Reasons() []Reason {
	return []Reason{
		QuickStart, ChestLoot, CreatureLoot, Harvest, Produce, Crafting, Smelting, Trade, Building,
		Offering, Meal, Feed, Ammunition, Expiry, Console, Edit,
	}
}

// Entry is a change in how many of an item a world holds.
type Entry struct {
	Reason Reason
	Item   entity.Item
	// Change is positive from a source, and negative to a sink.
	Change int
}
