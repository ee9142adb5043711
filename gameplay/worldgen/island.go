// Package worldgen makes a world from a seed.
//
// [Generate] makes what must exist from the start: the ground, the sites and the
// dens. [Wilds] fills one zone with trees, rocks and things to pick, when it is
// first needed. Both are pure, so the same seed always gives the same world.
package worldgen

import (
	"math"
	"math/rand/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// Island is a new world, without its wilds.
type Island struct {
	content   *content.Registry
	Terrain   *terrain.Terrain
	Landmarks terrain.Landmarks
	Things    []Placement // every site's things; the first is the temple's Vegvisir
	Dens      []Den
	Clearings []terrain.Area // the ground that the wilds leave open
	GiftAt    physics.Vec    // a free spot in the temple, for the Quick start chest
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
}

// Generate returns the island of a seed. Every site and den on it can be walked
// to from the temple, or in the Plains from the coast across the strait.
func Generate(defs *content.Registry, seed int64) Island {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	for {
		// Should the land lack room for a site that the game needs, the stream goes on to other land.
		terrain := newGeography(random).survey().terrain()
		if island, ok := settle(defs, terrain, random); ok {
			return island
		}
	}
}

func (p Placement) outline(defs *content.Registry) physics.Shape {
	return defs.Outline(&entity.Thing{Prefab: p.Prefab, At: p.At, Yaw: p.Yaw, Size: p.Size})
}

func (p Placement) solid(defs *content.Registry) bool {
	kind, _ := defs.Thing(p.Prefab)
	return kind.Layer()&physics.Solid != 0
}

// grain is the step of every position and size, which keeps their encodings short.
const grain = 1.0 / 16

func rounded(x float64) float64         { return math.Round(x/grain) * grain }
func snapped(p physics.Vec) physics.Vec { return physics.V(rounded(p.X), rounded(p.Y)) }

func between(random *rand.Rand, lo, hi float64) float64 { return lo + random.Float64()*(hi-lo) }
func bearing(random *rand.Rand) float64                 { return between(random, 0, 2*math.Pi) }
