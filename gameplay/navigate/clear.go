package navigate

import (
	"math"

	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// Clear reports whether a body can walk straight between two places without
// meeting anything solid or having to swim.
func Clear(land movement.Land, from, to physics.Vec, radius float64) bool {
	if land.Terrain.At(from).Wet() || EntersWater(land.Terrain, from, to) {
		return false
	}
	_, hit := land.Space.Sweep(from, radius, to, physics.Solid)
	return !hit
}

// EntersWater reports whether a segment ever leads from land into water.
func EntersWater(ground *terrain.Terrain, from, to physics.Vec) bool {
	if !terrain.Inside(from) || !terrain.LayerOf(from).Bounds().Contains(to) {
		return true
	}
	x, y := crossingsOf(from.X, to.X), crossingsOf(from.Y, to.Y)
	wet := ground.Cell(x.cell, y.cell).Wet()
	for x.left+y.left > 0 {
		if y.left == 0 || x.left > 0 && x.next < y.next {
			x.cross()
		} else {
			y.cross()
		}
		was := wet
		if wet = ground.Cell(x.cell, y.cell).Wet(); wet && !was {
			return true
		}
	}
	return false
}

// crossings follows a segment over the cell borders of one axis.
type crossings struct {
	cell, step, left int
	// next and apart are fractions of the segment.
	next, apart float64
}

func crossingsOf(from, to float64) crossings {
	first, last := math.Floor(from), math.Floor(to)
	c := crossings{cell: int(first), step: 1, left: int(math.Abs(last - first)), apart: 1 / math.Abs(to-from)}
	c.next = (first + 1 - from) * c.apart
	if to < from {
		c.step, c.next = -1, (from-first)*c.apart
	}
	return c
}

func (c *crossings) cross() {
	c.cell += c.step
	c.next += c.apart
	c.left--
}
