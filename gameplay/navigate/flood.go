package navigate

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

const (
	// floodStep is the distance between the nodes of a flood, in metres.
	floodStep = 0.2
	// floodSkin is how near a barrier a node is blocked: just enough that no
	// step jumps over one, however thin.
	floodSkin = 0.51 * floodStep
	// seedSteps is how far from the walker a flood may begin, in nodes.
	seedSteps = 3
)

// Walker is a body that sets out over a [Patch].
type Walker struct {
	From   physics.Vec
	Radius float64
	// Range is how far from From the body's centre may go.
	Range float64
	Swims bool
	// Through is a thing that is not in the way, such as the bed that From lies in.
	Through entity.ID
}

// Region is the ground that a [Walker] can get to.
type Region struct {
	origin physics.Vec
	half   int // nodes from the origin to each edge, where all are blocked
	nodes  []state
}

type state uint8

const (
	unvisited state = iota
	blocked
	reached
)

// Flood maps the ground that w can get to. Players and creatures are not in
// its way. The cost is linear in the area within w.Range.
//
// A grid alone would misjudge gaps that are within a step of the body's width.
// So every gap that is too narrow is found exactly and closed, and the grid
// is then flooded for a body so thin that all other gaps are wide to it.
func Flood(defs *content.Registry, p *Patch, w Walker) *Region {
	r, barriers, start := newRegion(defs, p, w)
	r.spread(r.seeds(barriers, start))
	return r
}

// FloodInward maps the ground from which w's body could get as far from w.From
// as w.Range, whether or not w can get to that ground.
func FloodInward(defs *content.Registry, p *Patch, w Walker) *Region {
	r, _, _ := newRegion(defs, p, w)
	var rim []int
	inner := w.Range - floodStep
	for i, node := range r.nodes {
		if node == unvisited && r.point(i).DistSq(w.From) > inner*inner {
			r.nodes[i] = reached
			rim = append(rim, i)
		}
	}
	r.spread(rim)
	return r
}

// newRegion returns a region with nothing reached yet, all that bars the way in
// it, and where the walker stands once clear of solids.
func newRegion(defs *content.Registry, p *Patch, w Walker) (r *Region, barriers *physics.Space, start physics.Vec) {
	half := int(w.Range/floodStep) + seedSteps + 1
	r = &Region{origin: w.From, half: half, nodes: make([]state, (2*half+1)*(2*half+1))}
	for i := range r.nodes {
		if at := r.point(i); at.DistSq(w.From) > w.Range*w.Range || !w.Swims && p.Wet(at) {
			r.nodes[i] = blocked
		}
	}

	barriers, solids := solidsNear(defs, p, w)
	start = barriers.Slide(w.From, w.Radius, physics.Vec{}, physics.Solid)
	for _, solid := range solids {
		r.block(solid)
	}
	for _, gap := range gapBarriers(p, w, barriers, solids) {
		r.block(gap)
		barriers.Insert(physics.Collider{Shape: gap, Layer: physics.Static})
	}
	return r, barriers, start
}

// Has reports whether the walker can get to a place. It must be one where the
// walker's body touches nothing solid.
func (r *Region) Has(at physics.Vec) bool {
	// Rounding toward the origin keeps a place on the rim within range.
	offset := at.Sub(r.origin).Scale(1 / floodStep)
	i, ok := r.index(int(offset.X), int(offset.Y))
	return ok && r.nodes[i] == reached
}

func (r *Region) side() int { return 2*r.half + 1 }

func (r *Region) index(col, row int) (i int, ok bool) {
	return (row+r.half)*r.side() + col + r.half, max(col, -col, row, -row) <= r.half
}

func (r *Region) point(i int) physics.Vec { return r.at(i%r.side()-r.half, i/r.side()-r.half) }

func (r *Region) at(col, row int) physics.Vec {
	return r.origin.Add(physics.V(float64(col), float64(row)).Scale(floodStep))
}

// within calls visit for each node in area.
func (r *Region) within(area physics.Rect, visit func(i int, at physics.Vec)) {
	low, high := area.Min.Sub(r.origin).Scale(1/floodStep), area.Max.Sub(r.origin).Scale(1/floodStep)
	for row := max(int(math.Ceil(low.Y)), -r.half); row <= min(int(math.Floor(high.Y)), r.half); row++ {
		for col := max(int(math.Ceil(low.X)), -r.half); col <= min(int(math.Floor(high.X)), r.half); col++ {
			i, _ := r.index(col, row)
			visit(i, r.at(col, row))
		}
	}
}

func (r *Region) block(barrier physics.Shape) {
	r.within(barrier.Bounds().Grow(floodSkin), func(i int, at physics.Vec) {
		if r.nodes[i] != blocked && barrier.Distance(at) < floodSkin {
			r.nodes[i] = blocked
		}
	})
}

// seeds returns the nodes close to start that no barrier hides from it.
func (r *Region) seeds(barriers *physics.Space, start physics.Vec) []int {
	var seeds []int
	r.within(physics.Around(start, seedSteps*floodStep/2), func(i int, at physics.Vec) {
		if _, hidden := barriers.Raycast(start, at, physics.Solid, 0); !hidden && r.nodes[i] == unvisited {
			r.nodes[i] = reached
			seeds = append(seeds, i)
		}
	})
	return seeds
}

func (r *Region) spread(pending []int) {
	for len(pending) > 0 {
		i := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, next := range [...]int{i - 1, i + 1, i - r.side(), i + r.side()} {
			if r.nodes[next] == unvisited {
				r.nodes[next] = reached
				pending = append(pending, next)
			}
		}
	}
}

func solidsNear(defs *content.Registry, p *Patch, w Walker) (*physics.Space, []physics.Shape) {
	space := physics.NewSpace()
	var solids []physics.Shape
	for _, c := range p.Colliders(defs) {
		passable := c.Layer&physics.Solid == 0 || w.Through != 0 && c.Owner == uint64(w.Through)
		if !passable && c.Shape.Distance(w.From) < w.Range+w.Radius {
			space.Insert(c)
			solids = append(solids, c.Shape)
		}
	}
	return space, solids
}
