package content

import "hearthbond/gameplay/entity"

// Tab is a page of the hammer's menu.
type Tab string

// The hammer's tabs.
const (
	TabMisc      Tab = "misc"
	TabCrafting  Tab = "crafting"
	TabBuilding  Tab = "building"
	TabFurniture Tab = "furniture"
)

// Tabs lists the hammer's tabs in order.
func Tabs() []Tab { return []Tab{TabMisc, TabCrafting, TabBuilding, TabFurniture} }

// Piece is something that the hammer builds.
type Piece struct {
	Prefab entity.Prefab
	Tab    Tab `toml:"tab" oneof:"misc crafting building furniture" default:"misc"`
	// Station must stand within StationRange, unless it is empty.
	Station entity.Prefab  `toml:"station" ref:"thing"`
	Level   int            `toml:"level" default:"1" range:"1 16"` // of the station
	Cost    []entity.Stack `toml:"needs" required:"true" pairs:"true" ref:"item" range:"1 9999"`
	// Model and Tint are set for a bond stone, and so is BedRange, within
	// which the builder's bed must stand unless it is zero.
	Model    entity.Prefab
	Tint     entity.Tint
	BedRange float64
}

// Pieces lists every piece but the bond stones, in the order of the menu.
func (r *Registry) Pieces() []Piece { return r.pieces }
