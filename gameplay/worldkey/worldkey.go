// Package worldkey holds the switches that are set for a whole world.
package worldkey

import (
	"slices"
	"strings"
)

// Key is a switch that is set for a whole world.
type Key string

// The world keys that the rules read.
const (
	NoPortals     Key = "NoPortals"
	NoBossPortals Key = "NoBossPortals"
	TeleportAll   Key = "TeleportAll"
	BondStones    Key = "BondStones"
	QuickStart    Key = "QuickStart"
)

// Set is the set of keys that are set in a world.
type Set []Key

// All lists every key that the rules read. Bosses add their own.
func All() Set {
	return Set{NoPortals, NoBossPortals, TeleportAll, BondStones, QuickStart}
}

// Has reports whether key is in the set, in any letter case.
func (s Set) Has(key Key) bool {
	return slices.ContainsFunc(s, func(set Key) bool { return strings.EqualFold(string(set), string(key)) })
}
