package terrain

import "hearthbond/physics"

const (
	// ChartScale is the side of one of the chart's squares, in metres.
	ChartScale = 4
	// ChartSize is the number of squares along the chart's side.
	ChartSize = 2 * Extent / ChartScale
)

// Chart is a coarse picture of a whole world for the map, in rows from the
// north-west. All water is Ocean.
type Chart [ChartSize * ChartSize]Biome

// Chart draws the terrain's chart.
func (t *Terrain) Chart() *Chart {
	chart := new(Chart)
	for i := range chart {
		x, y := i%ChartSize*ChartScale-Extent, i/ChartSize*ChartScale-Extent
		if cell := t.Cell(x+ChartScale/2, y+ChartScale/2); !cell.Wet() {
			chart[i] = cell.Biome
		}
	}
	return chart
}

const (
	// ExploredScale is the side of one square of an Explored map, in metres.
	ExploredScale = 32
	exploredSize  = 2 * Extent / ExploredScale
)

// Explored marks the parts of the map that a character has seen.
type Explored [exploredSize * exploredSize / 8]byte

// Has reports whether the square under p has been seen.
func (e *Explored) Has(p physics.Vec) bool {
	i := exploredIndex(p)
	return e[i/8]&(1<<(i%8)) != 0
}

// Add marks the square under p, and reports whether it is new.
func (e *Explored) Add(p physics.Vec) bool {
	fresh, i := !e.Has(p), exploredIndex(p)
	e[i/8] |= 1 << (i % 8)
	return fresh
}

func exploredIndex(p physics.Vec) int {
	index := func(metres float64) int { return min(max(int((metres+Extent)/ExploredScale), 0), exploredSize-1) }
	return index(p.Y)*exploredSize + index(p.X)
}
