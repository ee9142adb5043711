// Package terrain holds a world's ground, the layers and zones that it is cut into, and its map.
package terrain

import (
	"math"

	"hearthbond/physics"
)

// ShoreSteps is the number of steps of Cell.Shore in a metre.
const ShoreSteps = 4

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

// GroundBytes is the length of a Ground as it is saved and sent.
const GroundBytes = 2 * len(Ground{})

// Bytes returns every biome and then every shore, which compresses better than the two by turns.
func (g *Ground) Bytes() []byte {
	data := make([]byte, GroundBytes)
	for i, cell := range g {
		data[i], data[len(g)+i] = byte(cell.Biome), byte(cell.Shore)
	}
	return data
}

// GroundFrom is the reverse of [Ground.Bytes].
func GroundFrom(data *[GroundBytes]byte) *Ground {
	g := new(Ground)
	for i := range g {
		g[i] = Cell{Biome: Biome(data[i]), Shore: int8(data[len(g)+i])}
	}
	return g
}

// Terrain is the ground of a world, by zone. A nil zone is deep sea, or on a
// client one that it has not been sent.
type Terrain [ZoneCount]*Ground

// Cell returns the cell whose north-west corner is x, y.
func (t *Terrain) Cell(x, y int) Cell {
	col, row := uint(x+physics.Extent), uint(y+physics.Extent)
	if col|row < 2*physics.Extent {
		if zone := zoneIDs[row/ZoneSize][col/ZoneSize]; zone < ZoneCount && t[zone] != nil {
			return t[zone][row%ZoneSize*ZoneSize+col%ZoneSize]
		}
	}
	return Cell{Shore: math.MinInt8}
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
