package placement

import (
	_ "embed"
	"math"
	"math/rand/v2"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

//go:embed random.toml
var randomFile string

// randomKinds is the form of random.toml, which describes each key.
type randomKinds struct {
	Mount   entity.Prefab   `toml:"mount"`
	Bed     entity.Prefab   `toml:"bed"`
	Clutter []entity.Prefab `toml:"clutter"`
	Sized   []entity.Prefab `toml:"sized"`
	Portal  entity.Prefab   `toml:"portal"`
	Crowd   []entity.Prefab `toml:"crowd"`
}

// generator makes random cases.
type generator struct {
	*rand.Rand
	kinds *randomKinds
}

func (g generator) between(low, high float64) float64 { return low + g.Float64()*(high-low) }
func (g generator) angle() float64                    { return g.between(0, 2*math.Pi) }
func (g generator) chance(p float64) bool             { return g.Float64() < p }

func (g generator) near(at physics.Vec, reach float64) physics.Vec {
	return at.Add(physics.Heading(g.angle()).Scale(reach * math.Sqrt(g.Float64())))
}

func oneOf[T any](g generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g generator) rules() townportal.Rules {
	r := townportal.Defaults()
	r.SearchRadius = oneOf(g, 3, 4.5, r.SearchRadius, r.SearchRadius, r.SearchRadius, r.SearchRadius, 8)
	r.YawOffset = oneOf(g, 0, 0, 180, -30.0)
	return r
}

// randomCase draws a case. Most of a world is open ground, which proves little,
// so most cases are on a shore or get clutter added.
func (g generator) randomCase(defs *content.Registry, w *world.World) *placementcase.Case {
	for {
		r := g.rules()
		c := caseAt(defs, w, g.randomSpot(w, g.chance(0.35)), r)
		c.Face(g.angle())
		if g.chance(0.1) {
			c.Ride(g.kinds.Mount)
		}
		if !c.Free(physics.Circle(c.Caster.At, c.Caster.Radius)) {
			continue
		}
		if g.chance(0.7) {
			g.clutter(c)
		}
		bed := entity.Thing{Prefab: g.kinds.Bed, At: g.near(c.Caster.At, 6), Yaw: g.angle()}
		if mayStand(c, &bed) {
			c.Home = c.Put(bed)
		}
		return c
	}
}

// randomSpot picks dry land, or ground within 3 m of a waterline on either side of it.
func (g generator) randomSpot(w *world.World, shore bool) physics.Vec {
	var land terrain.Terrain
	for {
		at := physics.V(g.between(-terrain.Extent, terrain.Extent), g.between(-terrain.Extent, terrain.Extent))
		land[terrain.ZoneOf(at)] = w.Ground(terrain.ZoneOf(at))
		if inland := float64(land.At(at).Shore) / terrain.ShoreSteps; shore && math.Abs(inland) <= 3 || !shore && inland > 0 {
			return at
		}
	}
}

// clutter adds only what could stand there in play: on dry ground, and on nothing and nobody else.
func (g generator) clutter(c *placementcase.Case) {
	at := c.Caster.At
	if g.chance(0.3) {
		hut := placementcase.New(c.Content, c.Terrain, at)
		hut.PutHut(g.near(at, 2), oneOf(g, 1, 2, 2, 3.0), oneOf(g, 0, g.angle()), g.chance(0.6))
		// Its pieces meet at the corners, so all are judged before any is put up.
		for _, piece := range slices.DeleteFunc(hut.Things, func(t entity.Thing) bool { return !mayStand(c, &t) }) {
			c.Put(piece)
		}
	}
	for range g.IntN(40) {
		thing := entity.Thing{At: g.near(at, 7), Yaw: g.angle()}
		thing.Prefab = oneOf(g, g.kinds.Clutter...)
		if slices.Contains(g.kinds.Sized, thing.Prefab) {
			thing.Size = g.between(0.3, 1.6)
		} else if g.chance(0.03) {
			thing.Prefab = g.kinds.Portal
		}
		// A field stands only by somebody's home.
		if c.Content.KindOf(&thing).ReturnField {
			g.neighbour(c, thing)
		} else if mayStand(c, &thing) {
			c.Put(thing)
		}
	}
	g.crowd(c)
}

// neighbour puts another caster's bed in place of their field, and the field where the game would.
func (g generator) neighbour(c *placementcase.Case, field entity.Thing) {
	bed := entity.Thing{Prefab: g.kinds.Bed, At: field.At, Yaw: field.Yaw}
	if g.chance(0.3) && mayStand(c, &bed) {
		id := c.Put(bed)
		theirs := c.Clone()
		theirs.Home = id
		c.Put(theirs.HomeEnd().Ends[0])
	}
}

func mayStand(c *placementcase.Case, thing *entity.Thing) bool {
	shape := c.Content.Outline(thing)
	covers := func(other entity.Thing) bool {
		kind := c.Content.KindOf(&other)
		return (kind.ReturnField || kind.Portal()) && c.Content.Outline(&other).Overlaps(shape)
	}
	return c.Terrain.Dry(thing.At, max(shape.Radius, shape.Half.Len())) && c.Free(shape) && !onSomeone(c, shape) && !slices.ContainsFunc(c.Things, covers)
}

func (g generator) crowd(c *placementcase.Case) {
	for range oneOf(g, 0, 0, 4, 24) {
		prefab := oneOf(g, g.kinds.Crowd...)
		if body := physics.Circle(g.near(c.Caster.At, 6), c.Content.Radius(prefab)); c.Free(body) && !onSomeone(c, body) {
			c.PutBody(prefab, body.Center)
		}
	}
}

func onSomeone(c *placementcase.Case, shape physics.Shape) bool {
	touched := func(body entity.Presence) bool { return shape.Distance(body.At) < body.Radius }
	return touched(c.Caster) || slices.ContainsFunc(c.Bodies, touched)
}
