package physics

// Extent is the distance from the origin, along either axis, within which a Space
// is quick. Beyond it a Space is still right.
const Extent = 4096

const (
	gridSteps     = 1 << 15 // along the grid's side
	stepsPerMetre = gridSteps / (2 * Extent)
	lastStep      = gridSteps - 1
)

// footprint is a rectangle rounded outward to steps, and packed so that one
// subtraction compares all four of its edges with another's. From the low end
// its 16-bit lanes hold the west and north edges, then the east and south edges
// counted from the far side. What lies beyond the grid is flattened onto its border.
type footprint uint64

// borrowGuards are the top bits of the lanes. One survives a subtraction only if its lane did not borrow.
const borrowGuards = 0x8000_8000_8000_8000

func footprintOf(r Rect) footprint {
	return stepOf(r.Min.X) | stepOf(r.Min.Y)<<16 | (lastStep-stepOf(r.Max.X))<<32 | (lastStep-stepOf(r.Max.Y))<<48
}

func stepOf(coordinate float64) footprint {
	switch step := float64(coordinate*stepsPerMetre) + gridSteps/2; {
	case step >= gridSteps:
		return lastStep
	case step > 0:
		return footprint(int64(step))
	default:
		return 0
	}
}

// within reports whether no edge of f lies outside the same edge of o.
func (f footprint) within(o footprint) bool { return ((f|borrowGuards)-o)&borrowGuards == borrowGuards }

// flipped swaps the opposite edges of f. The result is within just those footprints that f overlaps.
func (f footprint) flipped() footprint { return ^(f<<32 | f>>32) &^ borrowGuards }

// edges returns the steps that f spans, with both ends included.
func (f footprint) edges() (west, north, east, south int) {
	far := f.flipped()
	return int(uint16(f)), int(uint16(f >> 16)), int(uint16(far)), int(uint16(far >> 16))
}
