package playthrough

import (
	"cmp"
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/worldgen"
	"hearthbond/physics"
)

// atlas is the map as it was generated: where things stand and creatures live.
// It does not know what has become of them.
type atlas struct {
	*chart
	defs   *content.Registry
	seed   int64
	island worldgen.Island
	zones  map[terrain.ZoneID][]worldgen.Placement
}

func newAtlas(defs *content.Registry, seed int64) *atlas {
	island := worldgen.Generate(defs, seed)
	return &atlas{chart: newChart(island.Terrain), defs: defs, seed: seed, island: island, zones: map[terrain.ZoneID][]worldgen.Placement{}}
}

// place is a thing, or the den of a creature.
type place struct {
	prefab entity.Prefab
	at     physics.Vec
}

// cheapest returns the place that costs least, in metres: the way there and its
// toll. One with an infinite toll is out of the question.
func (a *atlas) cheapest(from physics.Vec, toll func(place) float64) (best place, found bool) {
	// crossing outweighs any walk, so that a voyage is made only for what lies nowhere else.
	const crossing = 2 * terrain.Extent
	least, here := math.Inf(1), a.landAt(from)
	consider := func(p place) {
		cost := from.Dist(p.at) + toll(p)
		if cost < least && a.landAt(p.at) != here {
			if cost += crossing; !a.habitable(p.at) {
				return
			}
		}
		if cost < least {
			best, least = p, cost
		}
	}
	for _, den := range a.island.Dens {
		consider(place{den.Prefab, den.At})
	}
	for _, thing := range a.island.Things {
		consider(place{thing.Prefab, thing.At})
	}
	zones := slices.SortedStableFunc(terrain.ZonesIn(terrain.Bounds()), func(x, y terrain.ZoneID) int {
		return cmp.Compare(x.Rect().Distance(from), y.Rect().Distance(from))
	})
	for _, zone := range zones {
		if zone.Rect().Distance(from) >= least {
			break
		}
		for _, thing := range a.wilds(zone) {
			consider(place{thing.Prefab, thing.At})
		}
	}
	return best, best.prefab != ""
}

func (a *atlas) wilds(zone terrain.ZoneID) []worldgen.Placement {
	things, known := a.zones[zone]
	if !known {
		things = worldgen.Wilds(a.defs, a.seed, a.island.Terrain, a.island.Clearings, zone)
		a.zones[zone] = things
	}
	return things
}
