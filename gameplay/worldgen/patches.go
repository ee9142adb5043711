package worldgen

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// A patch's edge strays from its circle by up to this fraction of the radius.
const patchRoughness = 0.5

// layAllPatches lays the patches of every biome, on the land of some points.
func layAllPatches(defs *content.Registry, seed int64, ground *terrain.Terrain, points []physics.Vec) {
	for _, id := range defs.Biomes() {
		if kind := defs.BiomeNamed(id); kind.Patches != nil {
			layPatches(defs, ground, kind, points, noise(seed).fork(uint64(kind.Number)))
		}
	}
}

// layPatches lays a biome's patches over the biome that they lie in. Their middles are
// the first of some points that suit, so they take nothing from the random stream.
func layPatches(defs *content.Registry, ground *terrain.Terrain, kind *content.BiomeKind, points []physics.Vec, edges noise) {
	patches, under := kind.Patches, defs.BiomeNamed(kind.Patches.In).Number
	var taken []terrain.Area
	for _, at := range points {
		if len(taken) == patches.Count {
			break
		}
		if ground.At(at).Biome == under && patches.Admits(at.Len()) && !terrain.Within(taken, at) {
			taken = append(taken, terrain.Area{At: at, Radius: 2 * patches.Radius})
			layPatch(ground, terrain.Area{At: at, Radius: patches.Radius}, under, kind.Number, edges)
		}
	}
}

func layPatch(ground *terrain.Terrain, patch terrain.Area, under, over terrain.Biome, edges noise) {
	stray := float64(patchRoughness * patch.Radius)
	inside := func(p physics.Vec) bool {
		depth := patch.Radius - p.Dist(patch.At)
		// Noise is costly, and matters only near the edge.
		return depth > stray || depth > -stray && depth+float64(stray*edges.rough(p, patch.Radius, 3)) > 0
	}
	for zone := range terrain.ZonesIn(physics.Around(patch.At, patch.Radius+stray)) {
		if ground[zone] == nil {
			continue
		}
		for i, cell := range ground[zone] {
			if cell.Biome == under && inside(zone.Middle(i)) {
				ground[zone][i].Biome = over
			}
		}
	}
}
