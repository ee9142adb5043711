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
	// offing is how far from the waterline a square's middle must be to count as
	// land or as sea, in metres. Neighbours are then joined by their own element.
	offing = terrain.ChartScale / 2
	// leastIsland is the number of squares below which land is not worth a landing.
	leastIsland = 2000
)

// square numbers the squares of a chart, in rows from the north-west.
type square int32

func squareAt(p physics.Vec) square {
	index := func(metres float64) int {
		return min(max(int((metres+terrain.Extent)/terrain.ChartScale), 0), terrain.ChartSize-1)
	}
	return square(index(p.Y)*terrain.ChartSize + index(p.X))
}

func (s square) middle() physics.Vec {
	metres := func(index square) float64 { return (float64(index)+0.5)*terrain.ChartScale - terrain.Extent }
	return physics.V(metres(s%terrain.ChartSize), metres(s/terrain.ChartSize))
}

// around yields the squares within so many steps, s included.
func (s square) around(steps square) iter.Seq[square] {
	return func(yield func(square) bool) {
		col, row := s%terrain.ChartSize, s/terrain.ChartSize
		for y := max(row-steps, 0); y <= min(row+steps, terrain.ChartSize-1); y++ {
			for x := max(col-steps, 0); x <= min(col+steps, terrain.ChartSize-1); x++ {
				if !yield(y*terrain.ChartSize + x) {
					return
				}
			}
		}
	}
}

// region names a connected piece of land if positive, and of water if negative.
// The strand between them is zero.
type region int32

// openSea is the region of the chart's first square, which lies on the world's rim.
const openSea region = -1

// chart plans long ways over land or sea. It knows the coasts and nothing smaller.
type chart struct {
	terrain *terrain.Terrain
	regions [terrain.ChartSize * terrain.ChartSize]region
	sizes   map[region]int
}

func newChart(terrain *terrain.Terrain) *chart {
	c := &chart{terrain: terrain, sizes: map[region]int{}}
	for s := range square(len(c.regions)) {
		if element := c.element(s); element != 0 && c.regions[s] == 0 {
			c.flood(s, element*region(len(c.sizes)+1))
		}
	}
	return c
}

// inland returns a square's distance from the waterline, which is negative at sea.
func (c *chart) inland(s square) float64 {
	return float64(c.terrain.At(s.middle()).Shore) / terrain.ShoreSteps
}

// element is 1 for land, -1 for water and 0 for the strand.
func (c *chart) element(s square) region { return region(min(max(c.inland(s)/offing, -1), 1)) }

func (c *chart) flood(from square, r region) {
	element := c.element(from)
	c.regions[from] = r
	for open := []square{from}; len(open) > 0; open = open[1:] {
		c.sizes[r]++
		for next := range open[0].around(1) {
			if c.regions[next] == 0 && c.element(next) == element {
				c.regions[next], open = r, append(open, next)
			}
		}
	}
}

// nearest returns the square nearest to p whose region passes a test, if one is close by.
func (c *chart) nearest(p physics.Vec, wanted func(region) bool) (best square, found bool) {
	const closeBy = 4
	if best = squareAt(p); wanted(c.regions[best]) {
		return best, true
	}
	for s := range squareAt(p).around(closeBy) {
		if wanted(c.regions[s]) && (!found || s.middle().DistSq(p) < best.middle().DistSq(p)) {
			best, found = s, true
		}
	}
	return best, found
}

// landAt returns the land that p is on or beside. Out at sea it returns the water.
func (c *chart) landAt(p physics.Vec) region {
	s, _ := c.nearest(p, func(r region) bool { return r > 0 })
	return c.regions[s]
}

// ashore reports whether p is on land, or can be reached from it without a swim.
func (c *chart) ashore(p physics.Vec) bool {
	return c.terrain.At(p).Shore >= -content.Reach*terrain.ShoreSteps
}

func (c *chart) habitable(p physics.Vec) bool {
	land := c.landAt(p)
	return land > 0 && c.sizes[land] >= leastIsland
}

// berth is a place where the open sea meets some land.
type berth struct{ quay, water physics.Vec }

// berthFor returns the berth that is nearest to a place, on the same land.
func (c *chart) berthFor(p physics.Vec) (best berth, found bool) {
	land := c.landAt(p)
	for s := range square(len(c.regions)) {
		quay := s.middle()
		if c.regions[s] != land || c.inland(s) > 2*offing || found && quay.DistSq(p) >= best.quay.DistSq(p) {
			continue
		}
		water, ok := c.nearest(quay, func(r region) bool { return r < 0 })
		if ok && c.regions[water] == openSea && water.middle().Dist(quay) <= 2*terrain.ChartScale {
			best, found = berth{quay, water.middle()}, true
		}
	}
	return best, found
}

// way returns the middles of the squares that lead through a region from one
// place to another. It keeps off the coast where that costs little.
func (c *chart) way(r region, from, to physics.Vec) (points []physics.Vec, found bool) {
	const coast, coastToll, haste = 6, 2, 1.2
	within := func(other region) bool { return other == r }
	first, starts := c.nearest(from, within)
	last, ends := c.nearest(to, within)
	if !starts || !ends {
		return nil, false
	}
	came := map[square]stage{first: {square: first}}
	for open := (&frontier{{square: first}}); open.Len() > 0; {
		here := heap.Pop(open).(stage).square
		if here == last {
			for ; here != first; here = came[here].square {
				points = append(points, here.middle())
			}
			slices.Reverse(points)
			return points, true
		}
		for next := range here.around(1) {
			cost := came[here].cost + here.middle().Dist(next.middle())
			if math.Abs(c.inland(next)) < coast {
				cost += coastToll
			}
			if _, seen := came[next]; c.regions[next] == r && !seen {
				came[next] = stage{here, cost}
				heap.Push(open, stage{next, cost + haste*next.middle().Dist(to)})
			}
		}
	}
	return nil, false
}

// stage is a square of a way, with a cost in metres.
type stage struct {
	square square
	cost   float64
}

// frontier is a heap of stages, the cheapest first.
type frontier []stage

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].cost < f[j].cost }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(s any)        { *f = append(*f, s.(stage)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
