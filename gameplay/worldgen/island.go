// Package worldgen makes a world from a seed, and from the biomes, sites and spawns of a registry.
//
// [Generate] makes what must exist from the start: the ground, the sites and the
// dens. [Wilds] fills one zone with trees, rocks and things to pick, when it is
// first needed. [Grow] adds to an older world what newer content has. All are pure,
// so the same seed always gives the same world.
package worldgen

import (
	"math"
	"math/rand/v2"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// Island is a world, without its wilds.
type Island struct {
	Terrain   *terrain.Terrain
	Landmarks []terrain.Landmark
	NoBuild   []terrain.Area
	Things    []Placement // every site's things; the first is the starting stone
	Dens      []Den
	Clearings []terrain.Area // the ground that the wilds leave open
	// Isles and Spawns are those that have had their turn.
	Isles  []terrain.BiomeID
	Spawns []string
	// Lacks names the isles that found no room, and the spawns that found less than they need.
	Lacks []string
}

// Placement is a thing to be made. Its fields mean what those of [entity.Thing] do.
type Placement struct {
	Prefab    entity.Prefab
	At        physics.Vec
	Yaw, Size float64
	Label     string
	Fixed     bool
}

// Den is a place that creatures live around and come back to.
type Den struct {
	Prefab entity.Prefab `cbor:"1,keyasint"`
	At     physics.Vec   `cbor:"2,keyasint"`
	Count  int           `cbor:"3,keyasint"`
	// Stars is the least that its creatures have.
	Stars entity.Stars `cbor:"4,keyasint,omitempty"`
}

// maxAttempts bounds the islands that are tried for one seed, since a pack may need what none has room for.
const maxAttempts = 8

// Generate returns the island of a seed, with its isles. Every site and den can be
// walked to from the start, or overseas from the coast.
func Generate(defs *content.Registry, seed int64) Island {
	b := chooseIsland(defs, seed)
	b.grow(seed)
	return b.Island
}

// chooseIsland makes the first island of a seed that has room for the founding spawns, or else the best.
func chooseIsland(defs *content.Registry, seed int64) *builder {
	stream, spawns := rand.NewPCG(uint64(seed), 0), defs.FoundingSpawns()
	best, mostPlaced := *stream, 0
	for range maxAttempts {
		// Should the land lack room for what a spawn needs, the stream goes on to other land.
		from := *stream
		b := newBuilder(defs, seed, stream)
		placed := slices.IndexFunc(spawns, func(spawn *content.Spawn) bool { return !b.place(spawn, roomy) })
		if placed < 0 {
			return b
		}
		if placed > mostPlaced {
			best, mostPlaced = from, placed
		}
	}
	b := newBuilder(defs, seed, &best)
	for _, spawn := range spawns {
		b.place(spawn, roomy)
	}
	return b
}

// newBuilder makes the ground of an island, and the site at its start.
func newBuilder(defs *content.Registry, seed int64, stream rand.Source) *builder {
	b, biomes := &builder{content: defs, random: rand.New(stream)}, biomesOf(defs)
	b.Terrain = new(terrain.Terrain)
	grid := sampleRelief(physics.Around(physics.Vec{}, terrain.InnerExtent), newGeography(b.random).relief)
	grid.measureShores(grid.waterline())
	grid.lay(b.Terrain, biomes)
	points := shuffled(reachable(b.Terrain, biomes.overseas), b.random)
	layAllPatches(defs, seed, b.Terrain, points)
	b.plots = plotsOf(b.Terrain, points)
	b.build(defs.Game.Island.Start, defs.Site(defs.Game.Island.Start), physics.Vec{})
	return b
}

func (p Placement) outline(defs *content.Registry) physics.Shape {
	return defs.Outline(&entity.Thing{Prefab: p.Prefab, At: p.At, Yaw: p.Yaw, Size: p.Size})
}

func (p Placement) solid(defs *content.Registry) bool {
	kind, _ := defs.Thing(p.Prefab)
	return kind.Layer()&physics.Solid != 0
}

// precision is the step of every position and size, which keeps their encodings short.
const precision = 1.0 / 16

func rounded(x float64) float64         { return math.Round(x/precision) * precision }
func snapped(p physics.Vec) physics.Vec { return physics.V(rounded(p.X), rounded(p.Y)) }

func between(random *rand.Rand, lo, hi float64) float64 {
	return lo + float64(random.Float64()*(hi-lo))
}
func bearing(random *rand.Rand) float64 { return between(random, 0, 2*math.Pi) }
