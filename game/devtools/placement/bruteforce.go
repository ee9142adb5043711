package placement

import (
	"cmp"
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const (
	// bruteStep is the side of a square of the brute-force grid, in metres.
	bruteStep = 0.05
	// bruteSlack is the farthest that a place lies from a point of that grid.
	bruteSlack = bruteStep * math.Sqrt2 / 2
)

// geometry is a case as plain lists of shapes. It shares nothing with the
// game's search but the shapes themselves: no patch, no index and no flood.
type geometry struct {
	defs    *content.Registry
	terrain *terrain.Terrain
	solids  []physics.Collider
	crowd   []physics.Shape // bodies, and the discs of portals
	stairs  []physics.Shape
	portals []entity.Thing
}

func geometryOf(c *placementcase.Case, extra []entity.Thing) *geometry {
	g := &geometry{defs: c.Content, terrain: c.Terrain}
	for _, things := range [...][]entity.Thing{c.Things, extra} {
		for i := range things {
			g.add(&things[i])
		}
	}
	for _, body := range c.Bodies {
		g.crowd = append(g.crowd, physics.Circle(body.At, body.Radius))
	}
	return g
}

func (g *geometry) add(thing *entity.Thing) {
	for _, collider := range g.defs.Colliders(nil, thing) {
		if collider.Layer&physics.Solid != 0 {
			g.solids = append(g.solids, collider)
		}
	}
	if g.defs.KindOf(thing).Stairs != nil {
		g.stairs = append(g.stairs, g.defs.Outline(thing))
	}
	if g.defs.KindOf(thing).Portal() {
		g.portals = append(g.portals, *thing)
		g.crowd = append(g.crowd, physics.Circle(thing.At, content.PortalDisc))
	}
}

// toSolid returns the distance from a place to the nearest solid in the given
// layers, apart from those of one thing.
func (g *geometry) toSolid(at physics.Vec, layers physics.Layer, but entity.ID) float64 {
	nearest := math.Inf(1)
	for i := range g.solids {
		if c := &g.solids[i]; c.Layer&layers != 0 && c.Owner != uint64(but) {
			nearest = min(nearest, c.Shape.Distance(at))
		}
	}
	return nearest
}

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

func (g *geometry) sample(caster entity.Presence, radius float64) *grid {
	s, afloat := newGrid(caster, radius), g.terrain.At(caster.At).Wet()
	for i := range s.points {
		if g.terrain.At(s.at(i)).Wet() {
			s.points[i].toAnything, s.points[i].swims = 0, !afloat
		}
	}
	for _, collider := range g.solids {
		s.addShape(collider.Shape, true)
	}
	for _, shape := range slices.Concat(g.shore(physics.Around(caster.At, radius+2)), g.crowd, g.stairs) {
		s.addShape(shape, false)
	}
	s.addShape(physics.Circle(caster.At, caster.Radius), false)
	return s
}

// joins reports whether a player could go between two places by a short way, were there nothing but walls.
func (g *geometry) joins(from, to physics.Vec) bool {
	const detour = 8 // metres
	s := newGrid(entity.Presence{At: from, Radius: content.PlayerRadius}, from.Dist(to)+detour)
	for _, collider := range g.solids {
		if collider.Layer == physics.Wall {
			s.addShape(collider.Shape, true)
		}
	}
	return s.walk(-bruteSlack)[s.index(to)]
}

// shore returns the wet cells in an area that have land beside them.
func (g *geometry) shore(area physics.Rect) []physics.Shape {
	var cells []physics.Shape
	wet := func(x, y int) bool { return g.terrain.Cell(x, y).Wet() }
	for y := int(math.Floor(area.Min.Y)); float64(y) < area.Max.Y; y++ {
		for x := int(math.Floor(area.Min.X)); float64(x) < area.Max.X; x++ {
			if inland := wet(x-1, y) && wet(x+1, y) && wet(x, y-1) && wet(x, y+1); wet(x, y) && !inland {
				cells = append(cells, physics.Box(physics.V(float64(x)+0.5, float64(y)+0.5), physics.V(0.5, 0.5), 0))
			}
		}
	}
	return cells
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

// wallsNear returns the walls that come within some distance of a place.
func (g *geometry) wallsNear(at physics.Vec, within float64) (walls []physics.Shape) {
	for _, collider := range g.solids {
		if collider.Layer == physics.Wall && collider.Shape.Distance(at) <= within {
			walls = append(walls, collider.Shape)
		}
	}
	return walls
}

// keepsOff reports whether the straight way between two places stays a gap from every shape.
// It steps along by the room that it has, and by 2 cm at least, which errs by under a millimetre.
func keepsOff(shapes []physics.Shape, from, to physics.Vec, gap float64) bool {
	for _, shape := range shapes {
		for gone := 0.0; gone < from.Dist(to); {
			room := shape.Distance(from.Lerp(to, gone/from.Dist(to))) - gap
			if room < 0 {
				return false
			}
			gone += max(room, 0.02)
		}
	}
	return true
}
