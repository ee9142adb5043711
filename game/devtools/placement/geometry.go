package placement

import (
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/travel"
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

func (g *geometry) inOpening(at physics.Vec, radius float64) bool {
	return slices.ContainsFunc(g.portals, func(portal entity.Thing) bool { return travel.InOpening(&portal, at, radius) })
}

// narrowest returns the least distance to a solid on the straight way from a
// destination to a spot.
func (g *geometry) narrowest(l travel.Landing, spot physics.Vec, layers physics.Layer) float64 {
	least, steps := math.Inf(1), math.Ceil(spot.Dist(l.At)/bruteStep)+1
	for step := 0.0; step <= steps; step++ {
		least = min(least, g.toSolid(l.At.Lerp(spot, step/steps), layers, l.Of))
	}
	return least
}

// hasRoom reports whether a body fits with ease within limit of its
// destination, at the end of a straight walk from there.
func (g *geometry) hasRoom(l travel.Landing, limit float64) bool {
	const ease, step = 0.3, 0.1
	for y := -limit; y <= limit; y += step {
		for x := -limit; x <= limit; x += step {
			at := l.At.Add(physics.V(x, y))
			fits := at.Dist(l.At) <= limit-ease && g.terrain.Dry(at, l.Radius+ease) && g.toSolid(at, physics.Solid, 0) >= l.Radius+ease
			if fits && !g.nearPortal(at, l.Radius) && g.narrowest(l, at, physics.Solid) >= content.PlayerRadius+bruteStep {
				return true
			}
		}
	}
	return false
}

func (g *geometry) nearPortal(at physics.Vec, radius float64) bool {
	return slices.ContainsFunc(g.portals, func(portal entity.Thing) bool { return g.defs.Outline(&portal).Distance(at) < radius+0.3 })
}
