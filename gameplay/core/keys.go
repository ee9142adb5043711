package core

import (
	"slices"
	"strings"
)

// WorldKey is a switch that is set for a whole world.
type WorldKey string

// The world keys that the rules read.
const (
	NoPortals     WorldKey = "NoPortals"
	NoBossPortals WorldKey = "NoBossPortals"
	TeleportAll   WorldKey = "TeleportAll"
	BondStones    WorldKey = "BondStones"
	QuickStart    WorldKey = "QuickStart"
	ElderDefeated WorldKey = "defeated_gdking"
)

// WorldKeys is the set of keys that are set in a world.
type WorldKeys []WorldKey

// AllWorldKeys lists every key that the rules read.
func AllWorldKeys() WorldKeys {
	return WorldKeys{NoPortals, NoBossPortals, TeleportAll, BondStones, QuickStart, ElderDefeated}
}

// Has reports whether key is in the set, in any letter case.
func (k WorldKeys) Has(key WorldKey) bool {
	return slices.ContainsFunc(k, func(set WorldKey) bool { return strings.EqualFold(string(set), string(key)) })
}
