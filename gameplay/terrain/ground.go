// Package terrain holds a world's ground, the zones that it is cut into, and its map.
package terrain

import (
	"iter"
	"math"
	"slices"

	"hearthbond/physics"
)

// Biome is a kind of land.
type Biome uint8

// The biomes.
const (
	Ocean Biome = iota
	Meadows
	BlackForest
	Mountains
	Plains
)

const (
	// ZoneSize is the side of a zone, in metres and so in cells.
	ZoneSize = 64
	// Extent is the distance from the middle of a world to each of its edges.
	Extent = 1024
	// ZonesAcross is the number of zones along a world's side.
	ZonesAcross = 2 * Extent / ZoneSize
	// ZoneCount is the number of zones in a world.
	ZoneCount = ZonesAcross * ZonesAcross
	// ShoreSteps is the number of steps of Cell.Shore in a metre.
	ShoreSteps = 4
)

// Bounds returns the square outside which nothing can be.
func Bounds() physics.Rect { return physics.Around(physics.Vec{}, Extent) }

// ZoneID numbers the zones in rows from the north-west, from 0 to ZoneCount-1.
type ZoneID uint16

// ZoneOf returns the zone that holds p, or the nearest if p is off the map.
func ZoneOf(p physics.Vec) ZoneID { return ZoneID(zoneIndex(p.Y)*ZonesAcross + zoneIndex(p.X)) }

func zoneIndex(metres float64) int {
	return min(max(int((metres+Extent)/ZoneSize), 0), ZonesAcross-1)
}

// ZonesIn yields the zones that touch area, in rising order.
func ZonesIn(area physics.Rect) iter.Seq[ZoneID] {
	return func(yield func(ZoneID) bool) {
		for y := zoneIndex(area.Min.Y); y <= zoneIndex(area.Max.Y); y++ {
			for x := zoneIndex(area.Min.X); x <= zoneIndex(area.Max.X); x++ {
				if !yield(ZoneID(y*ZonesAcross + x)) {
					return
				}
			}
		}
	}
}

// Rect returns the square that the zone covers.
func (z ZoneID) Rect() physics.Rect {
	corner := physics.V(float64(int(z)%ZonesAcross*ZoneSize-Extent), float64(int(z)/ZonesAcross*ZoneSize-Extent))
	return physics.Rect{Min: corner, Max: corner.Add(physics.V(ZoneSize, ZoneSize))}
}

// Middle returns the middle of the zone's cell that has an index in its Ground.
func (z ZoneID) Middle(cell int) physics.Vec {
	return z.Rect().Min.Add(physics.V(float64(cell%ZoneSize)+0.5, float64(cell/ZoneSize)+0.5))
}

// Cell is one square metre of ground, with whole-metre corners.
type Cell struct {
	// Biome goes on a little way under the water, so that shores blend.
	Biome Biome
	// Shore is the distance from the cell's middle to the waterline, in
	// ShoreSteps to the metre and negative in water. It saturates.
	Shore int8
}

// Wet reports whether the cell is open water, where a body swims.
func (c Cell) Wet() bool { return c.Shore < 0 }

// Ground is the cells of one zone, in rows from the north-west. Once it is in
// a Terrain it never changes, so it may be shared and cached by its address.
type Ground [ZoneSize * ZoneSize]Cell

// Terrain is the ground of a world, by zone. A nil zone is deep sea, or on a
// client one that it has not been sent.
type Terrain [ZoneCount]*Ground

// Cell returns the cell whose north-west corner is x, y.
func (t *Terrain) Cell(x, y int) Cell {
	col, row := uint(x+Extent), uint(y+Extent)
	if col < 2*Extent && row < 2*Extent {
		if ground := t[row/ZoneSize*ZonesAcross+col/ZoneSize]; ground != nil {
			return ground[row%ZoneSize*ZoneSize+col%ZoneSize]
		}
	}
	return Cell{Biome: Ocean, Shore: math.MinInt8}
}

// At returns the cell under p.
func (t *Terrain) At(p physics.Vec) Cell { return t.Cell(int(math.Floor(p.X)), int(math.Floor(p.Y))) }

// Dry reports whether a disc touches no water.
func (t *Terrain) Dry(centre physics.Vec, radius float64) bool {
	for y := math.Floor(centre.Y - radius); y <= centre.Y+radius; y++ {
		for x := math.Floor(centre.X - radius); x <= centre.X+radius; x++ {
			square := physics.Rect{Min: physics.V(x, y), Max: physics.V(x+1, y+1)}
			if t.Cell(int(x), int(y)).Wet() && square.Distance(centre) < radius {
				return false
			}
		}
	}
	return !t.At(centre).Wet()
}

// Area is a disc of ground.
type Area struct {
	At     physics.Vec `cbor:"1,keyasint"`
	Radius float64     `cbor:"2,keyasint"`
}

// Within reports whether a place lies inside any of some areas.
func Within(areas []Area, p physics.Vec) bool {
	return slices.ContainsFunc(areas, func(area Area) bool { return area.At.Dist(p) < area.Radius })
}

// Landmarks are the fixed places of a world. The start is always at 0, 0.
type Landmarks struct {
	Altar   physics.Vec `cbor:"1,keyasint"`
	Trader  physics.Vec `cbor:"2,keyasint"` // zero in a world without one
	NoBuild []Area      `cbor:"3,keyasint"`
}
