package worldgen

import (
	"slices"

	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// People is what players have done with an island.
type People struct {
	// Places are where they are, and all that they have built, own or left lying.
	Places []physics.Vec
	// Visited are the zones that have their wilds. Only what is needed is put there.
	Visited []terrain.ZoneID
}

// peopleByZone is People, indexed. Its zero value is nobody.
type peopleByZone struct {
	places  map[terrain.ZoneID][]physics.Vec
	visited map[terrain.ZoneID]bool
}

func (p People) byZone() peopleByZone {
	index := peopleByZone{places: map[terrain.ZoneID][]physics.Vec{}, visited: map[terrain.ZoneID]bool{}}
	for _, at := range p.Places {
		index.places[terrain.ZoneOf(at)] = append(index.places[terrain.ZoneOf(at)], at)
	}
	for _, zone := range p.Visited {
		index.visited[zone] = true
	}
	return index
}

func (p peopleByZone) near(at physics.Vec, within float64) bool {
	for zone := range terrain.ZonesIn(physics.Around(at, within)) {
		if slices.ContainsFunc(p.places[zone], func(place physics.Vec) bool { return place.Dist(at) < within }) {
			return true
		}
	}
	return false
}

func (p peopleByZone) haveVisited(at physics.Vec, within float64) bool {
	for zone := range terrain.ZonesIn(physics.Around(at, within)) {
		if p.visited[zone] {
			return true
		}
	}
	return false
}
