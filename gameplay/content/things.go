package content

import (
	"maps"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// The things that a rule names.
const (
	WoodPortal entity.Prefab = "portal_wood"
	TownDoor   entity.Prefab = "TownPortal_Door"
	Field      entity.Prefab = "TownPortal_Field"
	Vegvisir   entity.Prefab = "Vegvisir"
	Workbench  entity.Prefab = "piece_workbench"
	FirePit    entity.Prefab = "fire_pit"
	Bed        entity.Prefab = "bed"
	Chest      entity.Prefab = "piece_chest_wood"
	Gravestone entity.Prefab = "Gravestone"
	LooseItem  entity.Prefab = "LooseItem"
)

// Role is what a thing is for, and so what Use does with it.
type Role uint8

// The roles.
const (
	RoleScenery  Role = iota
	RolePickable      // gives its loot to Use
	RoleResource      // gives its loot to a tool
	RoleLoose
	RoleContainer
	RoleTrough
	RoleSmelter
	RoleGrave
	RoleStation
	RoleTrader
	RoleBed
	RoleFloor
	RoleWall
	RoleGate
	RoleWoodPortal
	RoleTownDoor
	RoleField
	RoleVegvisir
	RoleBondStone
	RoleAltar
)

// ThingKind describes a thing's prefab.
type ThingKind struct {
	Role  Role
	Layer physics.Layer
	// The shape is a circle of Radius, or else a box of twice Half.
	Radius float64
	Half   physics.Vec
	Slots  int
	// Health is what it takes to fell or break it. With none it cannot be hurt.
	Health float64
	// Tool and Tier are the least that harms a resource.
	Tool Tool
	Tier int
	Loot []Loot
	// Regrows is how long it stays spent.
	Regrows clock.WorldTime
	// Remains is set on a resource that still stands, solid, while spent.
	Remains bool
}

func scenery(radius float64) ThingKind { return ThingKind{Layer: physics.Static, Radius: radius} }

func pickable(radius float64, loot ...Loot) ThingKind {
	return ThingKind{Role: RolePickable, Layer: physics.Item, Radius: radius, Loot: loot, Regrows: clock.Day / 3}
}

func resource(radius, health float64, tool Tool, tier int, loot ...Loot) ThingKind {
	return ThingKind{
		Role: RoleResource, Layer: physics.Static, Radius: radius,
		Health: health, Tool: tool, Tier: tier, Loot: loot, Regrows: clock.Day,
	}
}

// trove is a solid place that Use searches, and that fills again within a day.
func trove(radius float64, loot ...Loot) ThingKind {
	return ThingKind{Role: RolePickable, Layer: physics.Static, Radius: radius, Loot: loot, Regrows: clock.Day / 2, Remains: true}
}

func treasure(loot ...Loot) ThingKind {
	return ThingKind{Role: RoleContainer, Layer: physics.Piece, Half: physics.V(0.55, 0.35), Slots: 8, Loot: loot}
}

func furniture(role Role, halfX, halfY float64, slots int) ThingKind {
	return ThingKind{Role: role, Layer: physics.Piece, Half: physics.V(halfX, halfY), Slots: slots}
}

func roundPiece(role Role, radius float64, slots int) ThingKind {
	return ThingKind{Role: role, Layer: physics.Piece, Radius: radius, Slots: slots}
}

func barrier(role Role, layer physics.Layer, thickness, health float64) ThingKind {
	return ThingKind{Role: role, Layer: layer, Half: physics.V(1, thickness/2), Health: health}
}

var things = map[entity.Prefab]ThingKind{
	"Beech":      resource(0.4, 40, Axe, 1, some("Wood", 6, 9)),
	"Birch":      resource(0.3, 56, Axe, 2, some("FineWood", 5, 7), some("Wood", 1, 3)),
	"Pine":       resource(0.4, 50, Axe, 1, some("Wood", 7, 10)),
	"Fir":        resource(0.4, 50, Axe, 1, some("Wood", 6, 9)),
	"Rock":       resource(1, 60, Pickaxe, 1, some("Stone", 6, 10)),
	"CopperVein": resource(1.1, 80, Pickaxe, 1, some("CopperOre", 7, 9), some("Stone", 1, 3)),
	"SilverVein": resource(1.1, 140, Pickaxe, 2, some("SilverOre", 6, 8), some("Stone", 1, 3)),
	"ScrapPile":  resource(0.9, 100, Pickaxe, 2, some("BlackMetalScrap", 5, 7)),

	"Branch":         pickable(0.3, some("Wood", 2, 2)),
	"LooseStone":     pickable(0.25, some("Stone", 1, 2)),
	"LooseFlint":     pickable(0.25, some("Flint", 1, 2)),
	"WildMushroom":   pickable(0.25, some("Mushroom", 1, 2)),
	"RaspberryBush":  pickable(0.55, some("Raspberry", 3, 4)),
	"CloudberryBush": pickable(0.45, some("Cloudberry", 3, 4)),
	"BurialMound":    trove(2.2, some("SurtlingCore", 4, 5), some(Coins, 15, 30), maybe(0.5, "Amber", 1, 2), maybe(0.3, "Ruby", 1, 1)),
	"GreydwarfNest":  trove(0.9, some(AncientSeed, 1, 1), some("GreydwarfEye", 3, 5)),

	"Cliff":         scenery(2),
	"StandingStone": scenery(0.6),
	"Tent":          scenery(1.6),
	"RuinWall":      {Role: RoleWall, Layer: physics.Wall, Half: physics.V(1, 0.25)},
	Vegvisir:        {Role: RoleVegvisir, Layer: physics.Static, Radius: 0.7},
	"ElderAltar":    {Role: RoleAltar, Layer: physics.Static, Radius: 1.2},
	"Haldor":        {Role: RoleTrader, Layer: physics.Static, Radius: 0.5},

	"TreasureChest_meadows": treasure(
		some(Coins, 5, 20), maybe(0.6, "Flint", 2, 4), maybe(0.5, "LeatherScraps", 2, 4),
		maybe(0.35, "Amber", 1, 1), maybe(0.3, "AxeHead1", 1, 1)),
	"TreasureChest_blackforest": treasure(
		some(Coins, 15, 40), maybe(0.5, Arrow, 5, 12), maybe(0.5, "Amber", 1, 2),
		maybe(0.3, "Ruby", 1, 1), maybe(0.35, "SurtlingCore", 1, 2), maybe(0.3, "AxeHead2", 1, 1)),
	"Barrel": {Role: RoleContainer, Layer: physics.Piece, Radius: 0.4, Slots: 4, Loot: []Loot{
		some("Wood", 2, 5), maybe(0.5, "Raspberry", 2, 4), maybe(0.4, "DeerHide", 1, 2), maybe(0.4, "LeatherScraps", 1, 3),
	}},

	Workbench:       furniture(RoleStation, 0.95, 0.4, 0),
	Bed:             furniture(RoleBed, 0.55, 1, 0),
	Chest:           furniture(RoleContainer, 0.55, 0.35, 16),
	"piece_trough":  furniture(RoleTrough, 0.8, 0.3, 4),
	FirePit:         roundPiece(RoleStation, 0.55, 0),
	"smelter":       roundPiece(RoleSmelter, 0.8, 8),
	"piece_beehive": roundPiece(RoleScenery, 0.45, 0),
	"darkwood_wolf": roundPiece(RoleScenery, 0.4, 0),
	"piece_totem":   roundPiece(RoleScenery, 0.4, 0),
	"woodwall":      barrier(RoleWall, physics.Wall, 0.3, 200),
	"wood_door":     barrier(RoleGate, physics.Wall, 0.3, 200),
	"wood_fence":    barrier(RoleWall, physics.Piece, 0.2, 100),
	"wood_gate":     barrier(RoleGate, physics.Piece, 0.2, 100),
	"wood_floor":    {Role: RoleFloor, Layer: physics.PieceNonsolid, Half: physics.V(1, 1)},

	WoodPortal: furniture(RoleWoodPortal, PortalHalfWidth, portalPostRadius, 0),
	TownDoor:   furniture(RoleTownDoor, PortalHalfWidth, portalPostRadius, 0),
	Field:      {Role: RoleField, Layer: physics.PieceNonsolid, Radius: 0.45},
	Gravestone: {Role: RoleGrave, Layer: physics.PieceNonsolid, Radius: 0.4, Slots: entity.PackSlots},
	LooseItem:  {Role: RoleLoose, Layer: physics.Item, Radius: 0.2},
}

// Thing returns a prefab's description, and whether the game has such a thing.
func Thing(prefab entity.Prefab) (ThingKind, bool) {
	kind, ok := things[prefab]
	return kind, ok
}

// Things lists the prefab of every thing, sorted. Bond stones come from the
// settings and are not among them.
func Things() []entity.Prefab { return slices.Sorted(maps.Keys(things)) }

// KindOf returns the description of one thing. A bond stone has the shape of
// its model and nothing else of it.
func KindOf(t *entity.Thing) ThingKind {
	if t.Model == "" {
		return things[t.Prefab]
	}
	model := things[t.Model]
	return ThingKind{Role: RoleBondStone, Layer: model.Layer, Radius: model.Radius, Half: model.Half}
}

// Placeable reports whether a thing of this prefab can stand by itself. The
// others are made only by what they belong to: a caster, a death, a stack.
func Placeable(prefab entity.Prefab) bool {
	kind, ok := things[prefab]
	return ok && !slices.Contains([]Role{RoleTownDoor, RoleField, RoleGrave, RoleLoose}, kind.Role)
}
