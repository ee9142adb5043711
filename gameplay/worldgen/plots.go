package worldgen

import (
	"math/rand/v2"
	"slices"

	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const (
	plotStep = 4 // metres between plots
	plotSide = 2 * terrain.Extent / plotStep
	// footing is how far from water a plot is, which leaves a dry way to the next.
	footing = 3
)

// plots lists by biome, in random order, the points where a site may stand: those
// joined by dry land to the start or to the largest island of the Plains.
type plots map[terrain.Biome][]physics.Vec

func findPlots(ground *terrain.Terrain, random *rand.Rand) plots {
	seen := make([]bool, plotSide*plotSide)
	mainland := flood(ground, seen, plotSide/2*plotSide+plotSide/2)
	var plains []int
	for i := range seen {
		if !seen[i] && ground.At(plotPoint(i)).Biome == terrain.Plains {
			if island := flood(ground, seen, i); len(island) > len(plains) {
				plains = island
			}
		}
	}
	all := slices.Concat(mainland, plains)
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	found := plots{}
	for _, i := range all {
		biome := ground.At(plotPoint(i)).Biome
		found[biome] = append(found[biome], plotPoint(i))
	}
	return found
}

// flood returns the unseen plots that are joined to start. The world's rim is
// water, so it never steps off the map.
func flood(terrain *terrain.Terrain, seen []bool, start int) (joined []int) {
	visit := func(i int) {
		if !seen[i] && inland(terrain.At(plotPoint(i))) >= footing {
			seen[i] = true
			joined = append(joined, i)
		}
	}
	visit(start)
	for done := 0; done < len(joined); {
		for _, offset := range [...]int{-1, 1, -plotSide, plotSide} {
			visit(joined[done] + offset)
		}
		done++
	}
	return joined
}

func plotPoint(i int) physics.Vec {
	return physics.V(float64(i%plotSide*plotStep-terrain.Extent), float64(i/plotSide*plotStep-terrain.Extent))
}

// zones returns how much land of a biome can be reached, in zones.
func (p plots) zones(biome terrain.Biome) float64 {
	return float64(len(p[biome])) * plotStep * plotStep / (terrain.ZoneSize * terrain.ZoneSize)
}
