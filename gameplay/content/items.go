// Package content holds the game's tables: items, things, creatures, recipes,
// loot and text. The tables are read-only. A tuning number lives here, unless
// it belongs to one rule set alone.
package content

import (
	"maps"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
)

// The items that a rule names.
const (
	Coins          entity.Item = "Coins"
	Hammer         entity.Item = "Hammer"
	Brush          entity.Item = "Brush"
	Saddle         entity.Item = "SaddleLox"
	Arrow          entity.Item = "ArrowWood"
	AncientSeed    entity.Item = "AncientSeed"
	Tome           entity.Item = "TownPortal_Tome"
	MysteriousTome entity.Item = "TownPortal_MysteriousTome"
)

// Tool is the kind of work that an item does in the hand.
type Tool uint8

// The tools.
const (
	NoTool Tool = iota
	Axe
	Pickaxe
	Blade // a club, spear or sword
	Bow
)

// Weapon is how an item, a bare hand or a creature strikes.
type Weapon struct {
	Tool    Tool
	Tier    int
	Damage  float64
	Reach   float64 // from the edge of the body, in metres
	Stamina float64
	WindUp  clock.Tick
	Recover clock.Tick
}

// Food is what eating an item adds to a player's most health and stamina.
type Food struct {
	Health, Stamina float64
	Lasts           clock.Tick
}

// ItemKind describes an item.
type ItemKind struct {
	Stack int // the most that one slot holds
	// NoTeleport is the item's own flag against portals of every kind.
	NoTeleport bool
	Heavy      bool
	Precious   bool    // never expires on the ground
	Value      int     // what a trader pays for one
	Guard      float64 // the share of a blocked blow that this shield stops
	Food       Food
	Weapon     Weapon
}

var (
	material = ItemKind{Stack: 50}
	trophy   = ItemKind{Stack: 20}
	single   = ItemKind{Stack: 1}
	precious = ItemKind{Stack: 1, Precious: true}
	metal    = ItemKind{Stack: 25, NoTeleport: true, Heavy: true}
)

func food(health, stamina float64, minutes clock.Tick) ItemKind {
	return ItemKind{Stack: 50, Food: Food{health, stamina, minutes * clock.Minute}}
}

func axe(tier int, damage float64) ItemKind {
	return ItemKind{Stack: 1, Weapon: Weapon{Axe, tier, damage, 1.6, 7, 8, 10}}
}

func pickaxe(tier int, damage float64) ItemKind {
	return ItemKind{Stack: 1, Weapon: Weapon{Pickaxe, tier, damage, 1.6, 7, 10, 10}}
}

func blade(damage, reach float64) ItemKind {
	return ItemKind{Stack: 1, Weapon: Weapon{Blade, 0, damage, reach, 8, 6, 9}}
}

func bow(damage float64) ItemKind {
	return ItemKind{Stack: 1, Weapon: Weapon{Bow, 0, damage, 24, 9, 15, 8}}
}

var items = map[entity.Item]ItemKind{
	"Wood": material, "FineWood": material, "Stone": material, "Flint": material,
	"LeatherScraps": material, "DeerHide": material, "WolfPelt": material, "LoxPelt": material,
	"GreydwarfEye": material, "SurtlingCore": material, AncientSeed: material,
	"TrophyBoar": trophy, "TrophyWolf": trophy, "TrophyLox": trophy,
	"AxeHead1": single, "AxeHead2": single,

	Coins:            {Stack: 999},
	"Amber":          {Stack: 20, Value: 15},
	"Ruby":           {Stack: 20, Value: 40},
	"TrophyTheElder": {Stack: 20, Value: 150},

	"CopperOre": metal, "Copper": metal, "SilverOre": metal, "Silver": metal,
	"BlackMetalScrap": metal, "BlackMetal": metal,

	"Raspberry":  food(8, 20, 10),
	"Mushroom":   food(15, 15, 15),
	"Cloudberry": food(15, 40, 15),
	"CookedMeat": food(40, 15, 20),
	"RawMeat":    material,

	Hammer: single, Brush: single, Saddle: single, Tome: precious, MysteriousTome: precious,

	"AxeStone": axe(1, 10), "AxeFlint": axe(2, 14), "AxeEarly": axe(3, 24),
	"AxeCopper": axe(3, 22), "AxeBlackMetal": axe(4, 42),
	"PickaxeFlint": pickaxe(1, 10), "PickaxeCopper": pickaxe(2, 18),
	"Club": blade(12, 1.6), "SpearFlint": blade(17, 2.4),
	"SwordCopper": blade(28, 1.9), "SwordSilver": blade(45, 1.9),
	"Bow": bow(20), "BowSilver": bow(40), Arrow: {Stack: 100},
	"ShieldWood":   {Stack: 1, Guard: 0.7},
	"ShieldCopper": {Stack: 1, Guard: 0.9},
}

// Item returns an item's description. An unknown item, as from a damaged
// save, is harmless and does not stack.
func Item(item entity.Item) ItemKind {
	if kind, ok := items[item]; ok {
		return kind
	}
	return single
}

// IsItem reports whether the game has such an item.
func IsItem(item entity.Item) bool {
	_, ok := items[item]
	return ok
}

// Items lists every item, sorted.
func Items() []entity.Item { return slices.Sorted(maps.Keys(items)) }

// WeaponOf returns how a player strikes with an item, or with bare hands if
// it is no weapon.
func WeaponOf(held entity.Item) Weapon {
	if weapon := Item(held).Weapon; weapon.Tool != NoTool {
		return weapon
	}
	return Weapon{Damage: 4, Reach: 1.2, Stamina: 4, WindUp: 5, Recover: 8}
}
