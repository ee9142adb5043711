package content

import "hearthbond/gameplay/entity"

// Tab is a page of the hammer's menu.
type Tab string

// The hammer's tabs.
const (
	TabMisc      Tab = "Misc"
	TabCrafting  Tab = "Crafting"
	TabBuilding  Tab = "Building"
	TabFurniture Tab = "Furniture"
)

// Tabs lists the hammer's tabs in order.
func Tabs() []Tab { return []Tab{TabMisc, TabCrafting, TabBuilding, TabFurniture} }

// Piece is something that the hammer builds.
type Piece struct {
	Prefab entity.Prefab
	Tab    Tab
	// Station must stand within StationRange, unless it is empty.
	Station entity.Prefab
	Cost    []entity.Stack
	// Model and Tint are set for a bond stone, and so is BedRange, within
	// which the builder's bed must stand unless it is zero.
	Model    entity.Prefab
	Tint     entity.Tint
	BedRange float64
}

func piece(prefab entity.Prefab, tab Tab, station entity.Prefab, cost amounts) Piece {
	return Piece{Prefab: prefab, Tab: tab, Station: station, Cost: stacks(cost)}
}

var pieces = []Piece{
	piece(FirePit, TabMisc, "", amounts{{"Stone", 5}, {"Wood", 2}}),
	piece(WoodPortal, TabMisc, Workbench, amounts{{"FineWood", 20}, {"GreydwarfEye", 10}, {"SurtlingCore", 2}}),
	piece("piece_trough", TabMisc, Workbench, amounts{{"Wood", 6}}),
	piece("Cart", TabMisc, Workbench, amounts{{"Wood", 20}, {"LeatherScraps", 4}}),
	piece("Raft", TabMisc, "", amounts{{"Wood", 20}}),
	piece("Karve", TabMisc, Workbench, amounts{{"FineWood", 20}, {"DeerHide", 4}, {"Copper", 4}}),
	piece(Workbench, TabCrafting, "", amounts{{"Wood", 10}}),
	piece("smelter", TabCrafting, Workbench, amounts{{"Stone", 15}, {"SurtlingCore", 3}}),
	piece("woodwall", TabBuilding, Workbench, amounts{{"Wood", 2}}),
	piece("wood_door", TabBuilding, Workbench, amounts{{"Wood", 4}}),
	piece("wood_floor", TabBuilding, Workbench, amounts{{"Wood", 2}}),
	piece("wood_fence", TabBuilding, Workbench, amounts{{"Wood", 1}}),
	piece("wood_gate", TabBuilding, Workbench, amounts{{"Wood", 2}}),
	piece(Bed, TabFurniture, "", amounts{{"Wood", 8}}),
	piece(Chest, TabFurniture, Workbench, amounts{{"Wood", 10}}),
	piece("piece_beehive", TabFurniture, Workbench, amounts{{"Wood", 10}}),
	piece("darkwood_wolf", TabFurniture, Workbench, amounts{{"FineWood", 6}}),
	piece("piece_totem", TabFurniture, Workbench, amounts{{"FineWood", 6}, {"Stone", 4}}),
}

// Pieces lists every piece but the bond stones, in the order of the menu.
func Pieces() []Piece { return pieces }
