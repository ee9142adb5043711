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

// worldMap is the map as it was generated: where things stand and creatures live.
// It does not know what has become of them.
type worldMap struct {
	*regionMap
	defs   *content.Registry
	seed   int64
	island worldgen.Island
	zones  map[terrain.ZoneID][]worldgen.Placement
}

func newWorldMap(defs *content.Registry, seed int64) *worldMap {
	island := worldgen.Generate(defs, seed)
	return &worldMap{regionMap: newRegionMap(island.Terrain), defs: defs, seed: seed, island: island, zones: map[terrain.ZoneID][]worldgen.Placement{}}
}

// location is a thing, or the den of a creature.
type location struct {
	prefab entity.Prefab
	at     physics.Vec
}

// cheapest returns the place that costs least, in metres: the way there and its
// penalty. One with an infinite penalty is out of the question.
func (m *worldMap) cheapest(from physics.Vec, penalty func(location) float64) (best location, found bool) {
	// seaPenalty outweighs any walk, so that a voyage is made only for what lies nowhere else.
	const seaPenalty = 2 * terrain.Extent
	least, here := math.Inf(1), m.landAt(from)
	consider := func(l location) {
		cost := from.Dist(l.at) + penalty(l)
		if cost < least && m.landAt(l.at) != here {
			if cost += seaPenalty; !m.habitable(l.at) {
				return
			}
		}
		if cost < least {
			best, least = l, cost
		}
	}
	for _, den := range m.island.Dens {
		consider(location{den.Prefab, den.At})
	}
	for _, thing := range m.island.Things {
		consider(location{thing.Prefab, thing.At})
	}
	zones := slices.SortedStableFunc(terrain.ZonesIn(terrain.Surface.Bounds()), func(x, y terrain.ZoneID) int {
		return cmp.Compare(x.Rect().Distance(from), y.Rect().Distance(from))
	})
	for _, zone := range zones {
		if zone.Rect().Distance(from) >= least {
			break
		}
		for _, thing := range m.wilds(zone) {
			consider(location{thing.Prefab, thing.At})
		}
	}
	return best, best.prefab != ""
}

func (m *worldMap) wilds(zone terrain.ZoneID) []worldgen.Placement {
	things, known := m.zones[zone]
	if !known {
		things = worldgen.Wilds(m.defs, m.seed, m.island.Terrain, m.island.Clearings, zone)
		m.zones[zone] = things
	}
	return things
}
