// Package bond holds the rules of bonds: which animals a stone takes, and
// which tames may then follow their owner through a portal.
package bond

import (
	"hearthbond/gameplay/entity"
)

// Rules are the host's settings for bonds. Their slices and maps are shared
// between copies, and must not be changed.
type Rules struct {
	// List names the kinds that need a bond to travel.
	List []entity.Prefab
	// UnlistedFree lets every other kind travel. Otherwise none does.
	UnlistedFree bool
	// Young maps each young prefab to its species.
	Young       map[entity.Prefab]entity.Prefab
	YoungTravel bool
	// Radius is how near to the stone an animal must be, in metres.
	Radius   float64
	Vegvisir VegvisirRules
	Stones   StoneRules
	// GateEnabled is the whole veto. With it off every gathered tame travels.
	GateEnabled bool
}

// VegvisirRules say whether and how Vegvisirs bond.
type VegvisirRules struct {
	Enabled bool
	// SpawnOnly limits bonding to Vegvisirs within SpawnDistance of the start.
	SpawnOnly     bool
	SpawnDistance float64
	Sacrifice     bool
}

// StoneRules say whether and how bond stones are built.
type StoneRules struct {
	Enabled   bool
	Sacrifice bool
	// BedDistance is how near the builder's bed a stone must be. Zero lifts the rule.
	BedDistance    float64
	RefundOnRemove bool
	// CraftingStation must stand nearby, unless it is empty.
	CraftingStation entity.Prefab
	// Lines holds the stone of each kind that has one.
	Lines map[entity.Prefab]Stone
}

// Stone is the look and the cost of one kind's bond stone.
type Stone struct {
	Model entity.Prefab
	Tint  entity.Tint
	Cost  []entity.Stack
}

// Defaults returns the rules that hold until a host changes them.
func Defaults() Rules {
	stone := func(model entity.Prefab, tint entity.Tint, trophy, hide, metal entity.Item) Stone {
		return Stone{model, tint, []entity.Stack{{Item: trophy, Count: 3}, {Item: hide, Count: 20}, {Item: metal, Count: 5}}}
	}
	return Rules{
		List: []entity.Prefab{"Boar", "Wolf", "Lox", "Reindeer", "Bear"},
		Young: map[entity.Prefab]entity.Prefab{
			"Boar_piggy": "Boar", "Wolf_cub": "Wolf", "Lox_Calf": "Lox", "Reindeer_calf": "Reindeer", "Bear_cub": "Bear",
		},
		Radius:   10,
		Vegvisir: VegvisirRules{Enabled: true, SpawnOnly: true, SpawnDistance: 30, Sacrifice: true},
		Stones: StoneRules{
			Sacrifice:       true,
			BedDistance:     50,
			CraftingStation: "piece_workbench",
			Lines: map[entity.Prefab]Stone{
				"Boar":     stone("piece_beehive", 0xd9763a, "TrophyBoar", "LeatherScraps", "Copper"),
				"Wolf":     stone("darkwood_wolf", 0x8fc7f2, "TrophyWolf", "WolfPelt", "Silver"),
				"Lox":      stone("piece_totem", 0x7fbf5a, "TrophyLox", "LoxPelt", "BlackMetal"),
				"Reindeer": stone("piece_antler_lamp", 0xc9b8f0, "TrophyReindeer", "DeerHide", "Silver"),
				"Bear":     stone("darkwood_bear", 0xe0b040, "TrophyBear", "BearPelt", "Copper"),
			},
		},
		GateEnabled: true,
	}
}
