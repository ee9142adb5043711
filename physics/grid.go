package physics

import "slices"

const (
	cellSize   = 4 // metres
	cellSteps  = cellSize * stepsPerMetre
	chunkCells = 16                                 // along a chunk's side
	gridChunks = gridSteps / cellSteps / chunkCells // along the grid's side

	// overhang is how far, in steps, a cell sees past its east and south edges.
	// A query no wider than that, such as a walker's step, reads a single cell.
	overhang = 1.25 * stepsPerMetre
)

// grid files numbered footprints under the cells that see them. Chunks and
// lists are pooled, so the room that one footprint gives up serves the next.
type grid struct {
	chunks      [gridChunks * gridChunks]*chunk
	spareChunks *chunk
	lists       lists
	// hints holds, for each slot, the index of its entry in each of its cells, so
	// that leaving a crowded cell takes no search. A footprint over three cells
	// wide shares hints between cells, and may take one.
	hints [][3][3]uint16
}

type chunk struct {
	nextSpare *chunk
	entries   int
	cells     [chunkCells * chunkCells]list
}

// entry is one footprint in the list of one cell.
type entry struct {
	area  footprint
	slot  int32
	layer Layer
	edges edge
}

// edge tells whether a cell is in the first column or row of a span.
type edge uint8

const (
	firstColumn edge = 1 << iota
	firstRow
)

// span is a block of cells, with both ends included.
type span struct{ x0, y0, x1, y1 uint32 }

// seeing returns the cells that see some of area.
func seeing(area footprint) span {
	west, north, east, south := area.edges()
	return span{cellOf(max(west-overhang, 0)), cellOf(max(north-overhang, 0)), cellOf(east), cellOf(south)}
}

// covering returns the fewest cells that between them see all of area.
func covering(area footprint) span {
	west, north, east, south := area.edges()
	return span{cellOf(west), cellOf(north), cellOf(max(east-overhang, west)), cellOf(max(south-overhang, north))}
}

func (s span) edges(x, y uint32) (e edge) {
	if x == s.x0 {
		e = firstColumn
	}
	if y == s.y0 {
		e |= firstRow
	}
	return e
}

func cellOf(step int) uint32        { return uint32(step) / cellSteps }
func chunkIndex(x, y uint32) uint32 { return y/chunkCells*gridChunks + x/chunkCells }
func cellIndex(x, y uint32) uint32  { return y%chunkCells*chunkCells + x%chunkCells }

func (g *grid) add(slot int32, layer Layer, area footprint) {
	if int(slot) == len(g.hints) {
		g.hints = append(g.hints, [3][3]uint16{})
	}
	cells := seeing(area)
	for y := cells.y0; y <= cells.y1; y++ {
		for x := cells.x0; x <= cells.x1; x++ {
			c := g.chunkFor(x, y)
			cell := &c.cells[cellIndex(x, y)]
			g.hints[slot][x%3][y%3] = uint16(cell.length)
			*g.lists.push(cell) = entry{area, slot, layer, cells.edges(x, y)}
			c.entries++
		}
	}
}

func (g *grid) remove(slot int32, area footprint) {
	cells := seeing(area)
	for y := cells.y0; y <= cells.y1; y++ {
		for x := cells.x0; x <= cells.x1; x++ {
			c := g.chunks[chunkIndex(x, y)]
			moved, at := g.lists.drop(&c.cells[cellIndex(x, y)], slot, int(g.hints[slot][x%3][y%3]))
			g.hints[moved][x%3][y%3] = uint16(at)
			if c.entries--; c.entries == 0 {
				g.chunks[chunkIndex(x, y)] = nil
				c.nextSpare, g.spareChunks = g.spareChunks, c
			}
		}
	}
}

// collect appends each slot in mask whose footprint overlaps area, once.
func (g *grid) collect(area footprint, mask Layer, dst []int32) []int32 {
	cells, probe := covering(area), area.flipped()
	for y := cells.y0; y <= cells.y1; y++ {
		for x := cells.x0; x <= cells.x1; x++ {
			c := g.chunks[chunkIndex(x, y)]
			if c == nil {
				x |= chunkCells - 1
				continue
			}
			dst = sift(g.lists.entries(c.cells[cellIndex(x, y)]), probe, mask, cells.edges(x, y), dst)
		}
	}
	return dst
}

// visit calls each with the slots that collect would append, until it returns false.
func (g *grid) visit(area footprint, mask Layer, each func(slot int32) bool) {
	cells, probe := covering(area), area.flipped()
	var room [queryRoom]int32
	for y := cells.y0; y <= cells.y1; y++ {
		for x := cells.x0; x <= cells.x1; x++ {
			c := g.chunks[chunkIndex(x, y)]
			if c == nil {
				x |= chunkCells - 1
				continue
			}
			for batch := range slices.Chunk(g.lists.entries(c.cells[cellIndex(x, y)]), queryRoom) {
				for _, slot := range sift(batch, probe, mask, cells.edges(x, y), room[:0]) {
					if !each(slot) {
						return
					}
				}
			}
		}
	}
}

// sift appends the slots of the entries that a query wants from one cell. It
// writes every slot and counts the wanted ones, because a branch on so random a
// condition would cost more than all the rest.
func sift(entries []entry, probe footprint, mask Layer, edges edge, dst []int32) []int32 {
	count := len(dst)
	dst = slices.Grow(dst, len(entries))[:count+len(entries)]
	for i := range entries {
		e := &entries[i]
		dst[count] = e.slot
		// Two spans share a block of cells, and only its first cell is in the
		// first column of one of them and the first row of one of them.
		first := e.edges|edges == firstColumn|firstRow
		count += one(probe.within(e.area)) & one(e.layer&mask != 0) & one(first)
	}
	return dst[:count]
}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (g *grid) chunkFor(x, y uint32) *chunk {
	c := &g.chunks[chunkIndex(x, y)]
	switch {
	case *c != nil:
	case g.spareChunks != nil:
		*c, g.spareChunks = g.spareChunks, g.spareChunks.nextSpare
	default:
		*c = new(chunk)
	}
	return *c
}
