package placement

import (
	"cmp"
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// grid has the room at closely spaced points round the caster.
type grid struct {
	caster entity.Presence
	radius float64
	half   int
	points []point
}

type point struct {
	// toSolid and toAnything are distances, good up to a little past a portal's disc.
	toSolid, toAnything float32
	swims               bool // the caster would have to start swimming
}

// newGrid returns one with nothing on it.
func newGrid(caster entity.Presence, radius float64) *grid {
	s := &grid{caster: caster, radius: radius, half: int(radius/bruteStep) + 3}
	s.points = slices.Repeat([]point{{toSolid: math.MaxFloat32, toAnything: math.MaxFloat32}}, s.side()*s.side())
	return s
}

func (g *grid) side() int { return 2*g.half + 1 }

func (g *grid) at(i int) physics.Vec {
	return g.caster.At.Add(physics.V(float64(i%g.side()-g.half), float64(i/g.side()-g.half)).Scale(bruteStep))
}

// line returns the row or column of the grid that is nearest to an offset from the caster.
func (g *grid) line(offset float64) int {
	return min(max(int(math.Round(offset/bruteStep))+g.half, 0), 2*g.half)
}

func (g *grid) index(at physics.Vec) int {
	return g.line(at.Y-g.caster.At.Y)*g.side() + g.line(at.X-g.caster.At.X)
}

func (g *grid) addShape(shape physics.Shape, solid bool) {
	area := shape.Bounds().Grow(max(content.PortalDisc, g.caster.Radius) + 2*bruteStep)
	low, high := area.Min.Sub(g.caster.At), area.Max.Sub(g.caster.At)
	for row := g.line(low.Y); row <= g.line(high.Y); row++ {
		for col, last := g.line(low.X), g.line(high.X); col <= last; col++ {
			at := g.caster.At.Add(physics.V(float64(col-g.half), float64(row-g.half)).Scale(bruteStep))
			p, distance := &g.points[row*g.side()+col], float32(shape.Distance(at))
			p.toAnything = min(p.toAnything, distance)
			if solid {
				p.toSolid = min(p.toSolid, distance)
			}
		}
	}
}

// walk marks the points that a caster gets to who is wider by margin, and may
// go that much less far. With a margin of bruteSlack every one can truly be
// reached, and with its negative no place that can is left out.
func (g *grid) walk(margin float64) []bool {
	reached := make([]bool, len(g.points))
	var pending []int
	visit := func(i int) {
		p := g.points[i]
		if !reached[i] && !p.swims && float64(p.toSolid) >= g.caster.Radius+margin && g.at(i).Dist(g.caster.At) <= g.radius-margin {
			reached[i] = true
			pending = append(pending, i)
		}
	}
	around := func(i int) {
		for _, next := range [...]int{i - 1, i + 1, i - g.side(), i + g.side()} {
			visit(next)
		}
	}
	visit(g.index(g.caster.At))
	around(g.index(g.caster.At))
	for len(pending) > 0 {
		i := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		around(i)
	}
	return reached
}

// clearSpots returns the points at which a door could surely open, with some
// room to spare, nearest first.
func (g *grid) clearSpots(least, spare float64) []physics.Vec {
	var spots []physics.Vec
	for i, reached := range g.walk(bruteSlack) {
		if reached && float64(g.points[i].toAnything) >= content.PortalDisc+spare && g.at(i).Dist(g.caster.At) >= least {
			spots = append(spots, g.at(i))
		}
	}
	slices.SortFunc(spots, func(a, b physics.Vec) int { return cmp.Compare(a.Dist(g.caster.At), b.Dist(g.caster.At)) })
	return spots
}
