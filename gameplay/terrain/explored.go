package terrain

import (
	"fmt"
	"math"

	"hearthbond/physics"
)

const (
	// ExploredScale is the side of one square of an Explored map, in metres.
	ExploredScale = 32
	exploredSize  = 2 * Extent / ExploredScale
)

// Explored marks the parts of the surface that a character has seen.
type Explored [exploredSize * exploredSize / 8]byte

// Has reports whether the square under p has been seen.
func (e *Explored) Has(p physics.Vec) bool {
	i := exploredIndex(p)
	return LayerOf(p) == Surface && e[i/8]&(1<<(i%8)) != 0
}

// Add marks the square under p, and reports whether it is new.
func (e *Explored) Add(p physics.Vec) bool {
	if LayerOf(p) != Surface || e.Has(p) {
		return false
	}
	i := exploredIndex(p)
	e[i/8] |= 1 << (i % 8)
	return true
}

// UnmarshalBinary reads the bytes of an Explored. Those of a smaller surface are laid in the middle.
func (e *Explored) UnmarshalBinary(data []byte) error {
	side := int(math.Sqrt(float64(8 * len(data))))
	if side*side != 8*len(data) || side > exploredSize {
		return fmt.Errorf("%d bytes are no explored map", len(data))
	}
	*e = Explored{}
	margin := (exploredSize - side) / 2
	for from := range side * side {
		to := (margin+from/side)*exploredSize + margin + from%side
		e[to/8] |= data[from/8] >> (from % 8) & 1 << (to % 8)
	}
	return nil
}

func exploredIndex(p physics.Vec) int {
	index := func(metres float64) int { return min(max(int((metres+Extent)/ExploredScale), 0), exploredSize-1) }
	return index(p.Y)*exploredSize + index(p.X)
}
