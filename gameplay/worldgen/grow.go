package worldgen

import (
	"math/rand/v2"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
)

// Outdated reports whether a registry has an isle or a spawn that an island has not been given.
// It reads only the island's Isles and Spawns.
func (island *Island) Outdated(defs *content.Registry) bool {
	return slices.ContainsFunc(defs.Game.Island.Isles, func(isle content.Isle) bool { return !slices.Contains(island.Isles, isle.Biome) }) ||
		slices.ContainsFunc(defs.Spawns(), func(spawn *content.Spawn) bool { return !slices.Contains(island.Spawns, spawn.ID) })
}

// Grow gives an island that has been played on each isle and spawn that it has not been given, away
// from its people. It only appends to the island's lists, and gives ground only to zones that have none.
func Grow(defs *content.Registry, seed int64, island Island, people People) Island {
	b := builder{Island: island, content: defs, people: people.byZone()}
	b.Terrain = new(*island.Terrain)
	for _, landmark := range island.Landmarks {
		if site := defs.Site(landmark.Site); site != nil {
			b.addTruce(site, landmark.At)
		}
	}
	b.grow(seed)
	return b.Island
}

func (b *builder) grow(seed int64) {
	overseas := []terrain.Biome{biomesOf(b.content).overseas}
	var unraised []terrain.BiomeID
	for _, isle := range b.content.Game.Island.Isles {
		if slices.Contains(b.Isles, isle.Biome) || b.raise(&isle, seed) {
			overseas = append(overseas, b.content.BiomeNamed(isle.Biome).Number)
		} else {
			unraised, b.Lacks = append(unraised, isle.Biome), append(b.Lacks, string(isle.Biome))
		}
	}
	b.plots = plotsOf(b.Terrain, reachable(b.Terrain, overseas...))
	for biome, points := range b.plots {
		b.plots[biome] = shuffled(points, streamOf(seed, string(b.content.Biome(biome).ID)))
	}
	for _, spawn := range b.content.Spawns() {
		// An isle that found no room may find some later, and its spawns wait for it.
		if !slices.Contains(b.Spawns, spawn.ID) && !slices.Contains(unraised, spawn.Biome) {
			b.random = streamOf(seed, spawn.ID)
			b.place(spawn, roomy, visited, tight)
		}
	}
}

// streamOf returns the random stream that a seed has for one name, so that no other's draws shift it.
func streamOf(seed int64, name string) *rand.Rand {
	n := noise(seed)
	for _, letter := range name {
		n = n.fork(uint64(letter))
	}
	return rand.New(rand.NewPCG(uint64(n), 1))
}
