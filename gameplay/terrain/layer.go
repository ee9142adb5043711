package terrain

import (
	"math"

	"hearthbond/physics"
)

// Layer is a part of a world that is cut off from every other: the surface, or one
// floor below it.
//
// Layers are squares of the one plane, at least LayerGap apart, so a position says
// which layer it is on. Whatever works within a distance keeps to its layer by
// itself. Only what has no range, such as a map's markers, need ask [LayerOf].
type Layer uint8

// Surface is the layer of the island and its sea. The floors follow it.
const Surface Layer = 0

const (
	// Extent is the distance from the middle of the surface to each of its edges, in metres.
	Extent = 1536
	// InnerExtent is the same for the square that holds the island round the start. The
	// outer sea, between the two, is for isles.
	InnerExtent = 1024
	// FloorSize is the side of each other layer.
	FloorSize = 2 * ZoneSize
	// LayerGap is the least distance between two layers. A rule that reaches farther asks [Distance].
	LayerGap = slotSize - FloorSize
	// LayerCount is the number of layers in a world, the surface included.
	LayerCount = 1 + 2*bandRows*slotsAcross
)

// Each floor lies in the middle of a square slot. The slots fill a band along the
// plane's north edge and another along its south, which leaves the surface room to grow.
const (
	slotSize    = 8 * ZoneSize
	slotsAcross = 2 * physics.Extent / slotSize
	bandRows    = 4
	bandEdge    = physics.Extent - bandRows*slotSize // from the middle to either band
)

// LayerOf returns the layer that holds p, or one beside it if none does.
func LayerOf(p physics.Vec) Layer {
	if p.Y >= bandEdge || p.Y < -bandEdge {
		return floorOf(p)
	}
	return Surface
}

func floorOf(p physics.Vec) Layer {
	slot := func(metres float64) int { return min(max(int((metres+physics.Extent)/slotSize), 0), slotsAcross-1) }
	row := slot(p.Y)
	if row >= bandRows {
		row -= slotsAcross - 2*bandRows
	}
	return Layer(1 + row*slotsAcross + slot(p.X))
}

// Bounds returns the square outside which nothing on the layer can be.
func (l Layer) Bounds() physics.Rect {
	if l == Surface {
		return physics.Around(physics.Vec{}, Extent)
	}
	col, row := int(l-1)%slotsAcross, int(l-1)/slotsAcross
	if row >= bandRows {
		row += slotsAcross - 2*bandRows
	}
	middle := func(slot int) float64 { return float64(slot*slotSize + slotSize/2 - physics.Extent) }
	return physics.Around(physics.V(middle(col), middle(row)), FloorSize/2)
}

// Inside reports whether p lies within the bounds of any layer.
func Inside(p physics.Vec) bool { return LayerOf(p).Bounds().Contains(p) }

// SameLayer reports whether two places are on one layer.
func SameLayer(a, b physics.Vec) bool { return LayerOf(a) == LayerOf(b) }

// Distance is for a rule whose range may exceed LayerGap: places on two layers are infinitely far apart.
func Distance(a, b physics.Vec) float64 {
	if !SameLayer(a, b) {
		return math.Inf(1)
	}
	return a.Dist(b)
}
