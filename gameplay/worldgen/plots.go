package worldgen

import (
	"math/rand/v2"

	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const (
	plotStep = 4 // metres between plots
	plotSide = 2 * terrain.Extent / plotStep
	// plotMargin is how far from water a plot is, which leaves a dry way to the next.
	plotMargin = 3
)

// plots lists by biome, in random order, the points where a site may stand.
type plots map[terrain.Biome][]physics.Vec

// reachable returns the plots that are joined by dry land to the start, or to
// the largest island of one of some biomes.
func reachable(ground *terrain.Terrain, overseas ...terrain.Biome) []physics.Vec {
	seen := make([]bool, plotSide*plotSide)
	joined := flood(ground, seen, plotSide/2*plotSide+plotSide/2)
	for _, biome := range overseas {
		joined = append(joined, largestIsland(ground, seen, biome)...)
	}
	points := make([]physics.Vec, len(joined))
	for n, i := range joined {
		points[n] = plotPoint(i)
	}
	return points
}

func largestIsland(ground *terrain.Terrain, seen []bool, biome terrain.Biome) (largest []int) {
	for i := range seen {
		if !seen[i] && ground.At(plotPoint(i)).Biome == biome {
			if island := flood(ground, seen, i); len(island) > len(largest) {
				largest = island
			}
		}
	}
	return largest
}

func shuffled(points []physics.Vec, random *rand.Rand) []physics.Vec {
	random.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	return points
}

func plotsOf(ground *terrain.Terrain, points []physics.Vec) plots {
	found := plots{}
	for _, at := range points {
		biome := ground.At(at).Biome
		found[biome] = append(found[biome], at)
	}
	return found
}

// flood returns the unseen plots that are joined to start. The world's rim is
// water, so it never steps off the map.
func flood(ground *terrain.Terrain, seen []bool, start int) (joined []int) {
	visit := func(i int) {
		if !seen[i] && inland(ground.At(plotPoint(i))) >= plotMargin {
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
