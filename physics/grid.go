package physics

const (
	cellSize   = 2  // metres
	chunkCells = 32 // cells along a chunk's side
	gridChunks = 64 // chunks along the grid's side
	gridCells  = gridChunks * chunkCells
)

// grid files numbered rectangles under the cells that they cover. It spans
// ±2048 m, and what lies further out is filed under the nearest border cell.
// Chunks and links are pooled, so refiling allocates nothing once they suffice.
type grid struct {
	chunks      [gridChunks * gridChunks]*chunk
	spareChunks *chunk
	links       []link // links[0] is unused: index zero ends a list
	spareLinks  int32
}

// chunk holds the first link of each of its cells.
type chunk struct {
	nextSpare *chunk
	links     int32
	heads     [chunkCells * chunkCells]int32
}

// link puts one rectangle in the list of one cell.
type link struct {
	next, slot int32
	layer      Layer
	edges      edge
}

// edge tells whether a cell is in the first column or row of a span.
type edge uint8

const (
	firstColumn edge = 1 << iota
	firstRow
)

// span is a block of cells, with both ends included.
type span struct{ x0, y0, x1, y1 uint32 }

func spanOf(r Rect) span {
	return span{cellOf(r.Min.X), cellOf(r.Min.Y), cellOf(r.Max.X), cellOf(r.Max.Y)}
}

func cellOf(coordinate float64) uint32 {
	switch cell := coordinate/cellSize + gridCells/2; {
	case cell >= gridCells:
		return gridCells - 1
	case cell > 0:
		return uint32(cell)
	default:
		return 0
	}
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

func chunkIndex(x, y uint32) uint32 { return y/chunkCells*gridChunks + x/chunkCells }
func headIndex(x, y uint32) uint32  { return y%chunkCells*chunkCells + x%chunkCells }

func (g *grid) add(slot int32, layer Layer, cells span) {
	for y := cells.y0; y <= cells.y1; y++ {
		for x := cells.x0; x <= cells.x1; x++ {
			c, at := g.chunkFor(x, y), g.newLink()
			head := &c.heads[headIndex(x, y)]
			g.links[at] = link{next: *head, slot: slot, layer: layer, edges: cells.edges(x, y)}
			*head = at
			c.links++
		}
	}
}

func (g *grid) remove(slot int32, cells span) {
	for y := cells.y0; y <= cells.y1; y++ {
		for x := cells.x0; x <= cells.x1; x++ {
			c := g.chunks[chunkIndex(x, y)]
			from := &c.heads[headIndex(x, y)]
			for g.links[*from].slot != slot {
				from = &g.links[*from].next
			}
			at := *from
			*from = g.links[at].next
			g.links[at].next, g.spareLinks = g.spareLinks, at
			if c.links--; c.links == 0 {
				g.chunks[chunkIndex(x, y)] = nil
				c.nextSpare, g.spareChunks = g.spareChunks, c
			}
		}
	}
}

// collect appends each slot in mask that shares a cell with cells, once.
func (g *grid) collect(cells span, mask Layer, dst []int32) []int32 {
	for y := cells.y0; y <= cells.y1; y++ {
		for x := cells.x0; x <= cells.x1; x++ {
			c := g.chunks[chunkIndex(x, y)]
			if c == nil {
				x |= chunkCells - 1
				continue
			}
			edges := cells.edges(x, y)
			for at := c.heads[headIndex(x, y)]; at != 0; {
				l := &g.links[at]
				// Two spans share a block of cells, and only its first cell is in
				// the first column of one of them and the first row of one of them.
				if l.layer&mask != 0 && l.edges|edges == firstColumn|firstRow {
					dst = append(dst, l.slot)
				}
				at = l.next
			}
		}
	}
	return dst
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

func (g *grid) newLink() int32 {
	if at := g.spareLinks; at != 0 {
		g.spareLinks = g.links[at].next
		return at
	}
	g.links = append(g.links, link{})
	return int32(len(g.links) - 1)
}
