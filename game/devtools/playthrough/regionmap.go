package playthrough

import (
	"container/heap"
	"iter"
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const (
	// shoreMargin is how far from the waterline a square's middle must be for it to be sure
	// ground or open water, in metres. Neighbours are then joined by more of the same.
	shoreMargin = terrain.OverviewScale / 2
	// minIslandSquares is the number of squares below which land is not worth a landing.
	minIslandSquares = 1000
)

// square numbers the squares of a regionMap, in rows from the north-west.
type square int32

func squareAt(p physics.Vec) square {
	index := func(metres float64) int {
		return min(max(int((metres+terrain.Extent)/terrain.OverviewScale), 0), terrain.OverviewSize-1)
	}
	return square(index(p.Y)*terrain.OverviewSize + index(p.X))
}

func (s square) middle() physics.Vec {
	metres := func(index square) float64 { return (float64(index)+0.5)*terrain.OverviewScale - terrain.Extent }
	return physics.V(metres(s%terrain.OverviewSize), metres(s/terrain.OverviewSize))
}

// around yields the squares within so many steps, s included.
func (s square) around(steps square) iter.Seq[square] {
	return func(yield func(square) bool) {
		col, row := s%terrain.OverviewSize, s/terrain.OverviewSize
		for y := max(row-steps, 0); y <= min(row+steps, terrain.OverviewSize-1); y++ {
			for x := max(col-steps, 0); x <= min(col+steps, terrain.OverviewSize-1); x++ {
				if !yield(y*terrain.OverviewSize + x) {
					return
				}
			}
		}
	}
}

// region names a connected piece of land if positive, and of water if negative.
// The shoreline counts as land, so that a ford or a few strokes join the two sides of a creek.
type region int32

// anyLand stands for no land in particular.
const anyLand region = 0

// openSea is the region of the map's first square, which lies on the world's rim.
const openSea region = -1

// regionMap plans long ways over land or sea. It knows the coasts and nothing smaller.
type regionMap struct {
	terrain *terrain.Terrain
	regions [terrain.OverviewSize * terrain.OverviewSize]region
	sizes   map[region]int
	spans   map[region]physics.Rect
	// banks are the squares of land beside water, and biomes all that the map has.
	banks  []square
	biomes []terrain.Biome
}

func newRegionMap(terrain *terrain.Terrain) *regionMap {
	m := &regionMap{terrain: terrain, sizes: map[region]int{}, spans: map[region]physics.Rect{}}
	for s := range square(len(m.regions)) {
		if m.regions[s] == 0 {
			m.flood(s, m.landSign(s)*region(len(m.sizes)+1))
		}
		if inland := m.inland(s); inland >= shoreMargin && inland <= 2*shoreMargin {
			m.banks = append(m.banks, s)
		}
		if biome := terrain.At(s.middle()).Biome; !slices.Contains(m.biomes, biome) {
			m.biomes = append(m.biomes, biome)
		}
	}
	return m
}

// inland returns a square's distance from the waterline, which is negative at sea.
func (m *regionMap) inland(s square) float64 {
	return float64(m.terrain.At(s.middle()).Shore) / terrain.ShoreSteps
}

// landSign is 1 for land and -1 for water.
func (m *regionMap) landSign(s square) region {
	if m.inland(s) <= -shoreMargin {
		return -1
	}
	return 1
}

func (m *regionMap) flood(from square, r region) {
	landSign := m.landSign(from)
	m.regions[from] = r
	span := physics.Around(from.middle(), 0)
	defer func() { m.spans[r] = span }()
	for open := []square{from}; len(open) > 0; open = open[1:] {
		at := open[0].middle()
		span = physics.Rect{Min: physics.V(min(span.Min.X, at.X), min(span.Min.Y, at.Y)), Max: physics.V(max(span.Max.X, at.X), max(span.Max.Y, at.Y))}
		m.sizes[r]++
		for next := range open[0].around(1) {
			if m.regions[next] == 0 && m.landSign(next) == landSign {
				m.regions[next], open = r, append(open, next)
			}
		}
	}
}

// nearest returns the square nearest to p whose region passes a test, if one is close by.
func (m *regionMap) nearest(p physics.Vec, wanted func(region) bool) (best square, found bool) {
	const closeBy = 4
	if best = squareAt(p); wanted(m.regions[best]) {
		return best, true
	}
	for s := range squareAt(p).around(closeBy) {
		if wanted(m.regions[s]) && (!found || s.middle().DistSq(p) < best.middle().DistSq(p)) {
			best, found = s, true
		}
	}
	return best, found
}

// landAt returns the land that p is on or beside. Out at sea it returns the water.
func (m *regionMap) landAt(p physics.Vec) region {
	s, _ := m.nearest(p, func(r region) bool { return r > 0 })
	return m.regions[s]
}

// ashore reports whether p is on land, or can be reached from it without a swim.
func (m *regionMap) ashore(p physics.Vec) bool {
	return m.terrain.At(p).Shore >= -content.Reach*terrain.ShoreSteps
}

func (m *regionMap) habitable(p physics.Vec) bool {
	land := m.landAt(p)
	return land > 0 && m.sizes[land] >= minIslandSquares
}

// harbour is a place where the open sea meets some land.
type harbour struct{ shore, water physics.Vec }

// harbourFor returns the harbour that is nearest to a place, on the same land.
func (m *regionMap) harbourFor(p physics.Vec) (harbour, bool) {
	return m.bankFor(p, func(h harbour) bool { return m.regions[squareAt(h.water)] == openSea })
}

// bankFor is harbourFor for any water that passes a test.
func (m *regionMap) bankFor(p physics.Vec, wanted func(harbour) bool) (best harbour, found bool) {
	land := m.landAt(p)
	for _, s := range m.banks {
		shore := s.middle()
		if m.regions[s] != land || found && shore.DistSq(p) >= best.shore.DistSq(p) {
			continue
		}
		water, ok := m.nearest(shore, func(r region) bool { return r < 0 })
		if bank := (harbour{shore, water.middle()}); ok && bank.water.Dist(shore) <= 2*terrain.OverviewScale && wanted(bank) {
			best, found = bank, true
		}
	}
	return best, found
}

// path returns the middles of the squares that lead through a region from one
// place to another. It keeps off the coast where that costs little.
func (m *regionMap) path(r region, from, to physics.Vec) (points []physics.Vec, found bool) {
	const coast, coastPenalty, wadingPenalty, heuristicWeight = 6, 2, 40, 1.2
	within := func(other region) bool { return other == r }
	first, starts := m.nearest(from, within)
	last, ends := m.nearest(to, within)
	if !starts || !ends {
		return nil, false
	}
	came := map[square]node{first: {square: first}}
	for open := (&nodeHeap{{square: first}}); open.Len() > 0; {
		here := heap.Pop(open).(node).square
		if here == last {
			for ; here != first; here = came[here].square {
				points = append(points, here.middle())
			}
			slices.Reverse(points)
			return points, true
		}
		for next := range here.around(1) {
			cost := came[here].cost + here.middle().Dist(next.middle())
			if math.Abs(m.inland(next)) < coast {
				cost += coastPenalty
			}
			if r > 0 && m.inland(next) < shoreMargin {
				cost += wadingPenalty
			}
			if _, seen := came[next]; m.regions[next] == r && !seen {
				came[next] = node{here, cost}
				heap.Push(open, node{next, cost + heuristicWeight*next.middle().Dist(to)})
			}
		}
	}
	return nil, false
}

// node is a square of a way, with a cost in metres.
type node struct {
	square square
	cost   float64
}

// nodeHeap is a heap of nodes, the cheapest first.
type nodeHeap []node

func (f nodeHeap) Len() int           { return len(f) }
func (f nodeHeap) Less(i, j int) bool { return f[i].cost < f[j].cost }
func (f nodeHeap) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *nodeHeap) Push(s any)        { *f = append(*f, s.(node)) }

func (f *nodeHeap) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
