package playthrough

import (
	"cmp"
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/gameplay/worldgen"
	"hearthbond/physics"
)

// worldMap is the map as it was when play began: where things stand and creatures live.
// It knows nothing below ground, nor what has become of them since.
type worldMap struct {
	*regionMap
	defs      *content.Registry
	seed      int64
	clearings []terrain.Area
	// places are the dens and the things, but for the wilds of zones that nobody had been to.
	places []location
	zones  map[terrain.ZoneID][]worldgen.Placement
}

func newWorldMap(defs *content.Registry, world worldsave.Save) *worldMap {
	land := new(terrain.Terrain)
	for _, record := range world.Grounds {
		land[record.Zone] = record.Ground
	}
	m := &worldMap{
		regionMap: newRegionMap(land), defs: defs, seed: world.Header.Spec.Seed,
		clearings: world.Header.Clearings, zones: map[terrain.ZoneID][]worldgen.Placement{},
	}
	for _, record := range world.Header.Dens {
		m.places = append(m.places, location{prefab: record.Den.Prefab, at: record.Den.At, stars: record.Den.Stars})
	}
	for _, thing := range world.Things {
		if thing.Builder == 0 && terrain.LayerOf(thing.At) == terrain.Surface {
			m.places = append(m.places, location{prefab: thing.Prefab, at: thing.At})
		}
	}
	for _, zone := range world.Header.Populated {
		m.zones[zone] = nil
	}
	return m
}

// location is a thing, or the den of a creature.
type location struct {
	prefab entity.Prefab
	at     physics.Vec
	// stars are the least that the creatures of a den have.
	stars entity.Stars
	// below is set on what was left in the dungeon whose entrance is there.
	below bool
}

// seaPenalty outweighs any walk, so that a voyage is made only for what lies nowhere else.
const seaPenalty = 2 * terrain.Extent

// cheapest returns the place on a land that costs least, in metres: the way there and its
// penalty. One with an infinite penalty is out of the question.
func (m *worldMap) cheapest(from physics.Vec, land region, penalty func(location) float64) (best location, found bool) {
	least, here := math.Inf(1), m.landAt(from)
	consider := func(l location) {
		cost := from.Dist(l.at) + penalty(l)
		if cost >= least || land != anyLand && m.landAt(l.at) != land {
			return
		}
		if m.landAt(l.at) != here && land == anyLand {
			if cost += seaPenalty; !m.habitable(l.at) {
				return
			}
		}
		if cost < least {
			best, least = l, cost
		}
	}
	for _, place := range m.places {
		consider(place)
	}
	zones := slices.SortedStableFunc(terrain.ZonesIn(terrain.Surface.Bounds()), func(x, y terrain.ZoneID) int {
		return cmp.Compare(x.Rect().Distance(from), y.Rect().Distance(from))
	})
	for _, zone := range zones {
		if zone.Rect().Distance(from) >= least {
			break
		}
		if land != anyLand && !m.spans[land].Overlaps(zone.Rect()) {
			continue
		}
		for _, thing := range m.wilds(zone) {
			consider(location{prefab: thing.Prefab, at: thing.At})
		}
	}
	return best, best.prefab != ""
}

// noteLeftBelow records the kind of thing that is left in a dungeon, or that nothing is.
func (m *worldMap) noteLeftBelow(entrance physics.Vec, prefab entity.Prefab) {
	m.places = slices.DeleteFunc(m.places, func(l location) bool { return l.below && l.at == entrance })
	if prefab != "" {
		m.places = append(m.places, location{prefab: prefab, at: entrance, below: true})
	}
}

func (m *worldMap) wilds(zone terrain.ZoneID) []worldgen.Placement {
	things, known := m.zones[zone]
	if !known {
		things = worldgen.Wilds(m.defs, m.seed, m.terrain, m.clearings, zone)
		m.zones[zone] = things
	}
	return things
}
