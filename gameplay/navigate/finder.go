package navigate

import (
	"math"
	"slices"

	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const (
	// pathStep is the side of a square of the Finder's grid, in metres.
	pathStep = 0.5
	// heuristicWeight weights the distance still to go. It gives up the very shortest
	// path, which smoothing mostly wins back, for far fewer nodes.
	heuristicWeight = 1.5
	// lookahead is the most nodes that smoothing joins into one leg.
	lookahead = 96
)

// Options describe the body that a path is for, and how hard to look.
type Options struct {
	Radius float64
	// Within is how near the goal the path may end, with no wall between.
	Within float64
	// Budget is the most nodes to look at. A node is a quarter of a square metre.
	Budget int
	// Swim lets the path enter water. Any path may lead out of it.
	Swim bool
	// Avoid are shapes to keep the body out of, but for any that it starts in.
	Avoid []physics.Shape
}

// Finder plans paths by A* over a grid that it lays as it goes. The zero value
// is ready. It allocates nothing once its buffers have grown, and belongs to
// one goroutine at a time.
type Finder struct {
	obstacles obstacles
	goal      physics.Vec
	nodes     []node
	known     map[square]int32
	open      queue
	trail     []physics.Vec
}

type square struct{ x, y int16 }

type node struct {
	standingSpot
	square square
	cost   float64
	parent int32
	closed bool
}

// Find appends to dst the waypoints of a walk, without its start. Each leg is a
// straight line that the body fits along. If the goal cannot be reached, or
// not within the budget, they lead to the nearest place to it that was found.
// There are none toward another layer.
// nodes is how much of the budget was spent: none when the way is straight.
func (f *Finder) Find(land movement.Land, from, to physics.Vec, o Options, dst []physics.Vec) (path []physics.Vec, reached bool, nodes int) {
	if !terrain.Inside(from) || !to.Finite() || !terrain.SameLayer(from, to) {
		return dst, false, 0
	}
	f.obstacles.reset(land, from, o)
	f.goal = to
	if end, ok := f.finish(from); ok {
		if end != from {
			dst = append(dst, end)
		}
		return dst, true, 0
	}
	last, end, reached := f.explore(from)
	f.trail = f.trail[:0]
	if end != f.nodes[last].at {
		f.trail = append(f.trail, end)
	}
	for i := last; i != 0; i = f.nodes[i].parent {
		f.trail = append(f.trail, f.nodes[i].at)
	}
	slices.Reverse(f.trail)
	return f.smooth(from, dst), reached, len(f.nodes) - 1
}

// finish returns where a walk ends that heads straight for the goal from at.
func (f *Finder) finish(at physics.Vec) (end physics.Vec, ok bool) {
	const inside = 0.999 // keeps rounding from leaving the end just short
	end = at
	if away := at.Sub(f.goal); away.Len() > f.obstacles.Within {
		end = f.goal.Add(away.Limit(inside * f.obstacles.Within))
	}
	return end, (end == at || f.obstacles.passable(at, end)) && !f.obstacles.walled(end, f.goal)
}

// explore returns the last node of the best walk, and where that walk ends.
func (f *Finder) explore(from physics.Vec) (last int32, end physics.Vec, reached bool) {
	if f.known == nil {
		f.known = map[square]int32{}
	}
	clear(f.known)
	home := square{int16(math.Floor(from.X / pathStep)), int16(math.Floor(from.Y / pathStep))}
	f.nodes = append(f.nodes[:0], node{standingSpot: standingSpot{at: from}, square: home})
	f.open = append(f.open[:0], entry{})

	nearest := math.Inf(1)
	for len(f.open) > 0 {
		i := f.open.pop()
		if f.nodes[i].closed {
			continue
		}
		f.nodes[i].closed = true
		at := f.nodes[i].at
		left := at.Dist(f.goal)
		if left <= f.obstacles.Within+2*pathStep {
			if end, ok := f.finish(at); ok {
				return i, end, true
			}
		}
		if left < nearest {
			last, nearest = i, left
		}
		if !f.expand(i) {
			break
		}
	}
	return last, f.nodes[last].at, false
}

// expand offers a way through node i to the squares round it, and reports
// whether the budget was enough.
func (f *Finder) expand(i int32) bool {
	here := f.nodes[i]
	for y := here.square.y - 1; y <= here.square.y+1; y++ {
		for x := here.square.x - 1; x <= here.square.x+1; x++ {
			j, ok := f.nodeAt(square{x, y})
			if !ok {
				return false
			}
			next := &f.nodes[j]
			if next.closed {
				continue
			}
			if cost := here.cost + here.at.Dist(next.at); cost < next.cost && f.obstacles.connected(here.standingSpot, next.standingSpot) {
				next.cost, next.parent = cost, i
				f.open.push(entry{cost + float64(heuristicWeight*next.at.Dist(f.goal)), j})
			}
		}
	}
	return true
}

func (f *Finder) nodeAt(s square) (i int32, ok bool) {
	if i, ok = f.known[s]; ok || len(f.nodes) > f.obstacles.Budget {
		return i, ok
	}
	spot, free := f.obstacles.stand(physics.V(float64(s.x)+0.5, float64(s.y)+0.5).Scale(pathStep))
	i = int32(len(f.nodes))
	f.nodes = append(f.nodes, node{standingSpot: spot, square: s, cost: math.Inf(1), closed: !free})
	f.known[s] = i
	return i, true
}

// smooth appends those points of the trail at which the walk has to turn.
func (f *Finder) smooth(from physics.Vec, dst []physics.Vec) []physics.Vec {
	for trail := f.trail; len(trail) > 0; {
		skip := min(len(trail)-1, lookahead)
		for skip > 0 && !f.obstacles.passable(from, trail[skip]) {
			skip = skip * 3 / 4
		}
		from, trail = trail[skip], trail[skip+1:]
		dst = append(dst, from)
	}
	return dst
}
