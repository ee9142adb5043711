package worldgen

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const (
	// An isle has a square as wide as the outer sea, whose middle is isleLine from the start along an axis.
	isleSquare = terrain.Extent - terrain.InnerExtent
	isleLine   = terrain.InnerExtent + isleSquare/2
	// openWater lies between an isle and the shallows of any other land: too far to swim on any meal.
	openWater = 240
)

// raise lays the ground of an isle, and reports whether the sea had room for it.
func (b *builder) raise(isle *content.Isle, seed int64) bool {
	middle, found := b.placeForIsle(isle)
	if !found {
		return false
	}
	random, biome := streamOf(seed, string(isle.Biome)), b.content.BiomeNamed(isle.Biome).Number
	grid := sampleRelief(physics.Around(middle, isleSquare/2), newIsleShape(isle, middle, random).relief)
	grid.measureShores(grid.narrowWaterline())
	// By itself, its patches cannot stray onto other land of its biome.
	ground := new(terrain.Terrain)
	grid.lay(ground, islandBiomes{mainland: biome})
	layAllPatches(b.content, seed, ground, shuffled(reachable(ground, biome), random))
	for zone, cells := range ground {
		if cells != nil {
			b.Terrain[zone] = cells
		}
	}
	b.Isles = append(b.Isles, isle.Biome)
	return true
}

// placeForIsle returns the middle of the free square of the outer sea that suits an isle best.
func (b *builder) placeForIsle(isle *content.Isle) (best physics.Vec, found bool) {
	beyond := b.middleOf(b.content.BiomeNamed(isle.Beyond).Number)
	for along := -isleLine; along < isleLine; along += terrain.ZoneSize {
		x, y := float64(along), float64(isleLine)
		for _, at := range [...]physics.Vec{{X: x, Y: -y}, {X: y, Y: x}, {X: -x, Y: y}, {X: -y, Y: -x}} {
			if isle.Admits(at.Len()) && (!found || at.Dist(beyond) < best.Dist(beyond)) &&
				b.openSea(at, isle.Radius+openWater) && !b.people.near(at, isle.Radius+peopleGap) {
				best, found = at, true
			}
		}
	}
	return best, found
}

// middleOf returns roughly the middle of all the land of a biome, or the start if there is none.
func (b *builder) middleOf(biome terrain.Biome) physics.Vec {
	sum, count := physics.Vec{}, 0
	for zone := range terrain.ZonesIn(terrain.Surface.Bounds()) {
		if at := zone.Middle(0); b.Terrain.At(at).Biome == biome {
			sum, count = sum.Add(at), count+1
		}
	}
	return sum.Scale(1 / float64(max(count, 1)))
}

func (b *builder) openSea(at physics.Vec, radius float64) bool {
	for zone := range terrain.ZonesIn(physics.Around(at, radius)) {
		if b.Terrain[zone] != nil && zone.Rect().Distance(at) < radius {
			return false
		}
	}
	return true
}
