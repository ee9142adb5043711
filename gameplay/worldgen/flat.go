package worldgen

import (
	"math"

	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const flatExtent = 512

// Flat returns the world that scenarios play in: a square kilometre of bare
// Meadows in the sea, with the temple's Vegvisir and nothing else.
func Flat() Island {
	ground := new(terrain.Terrain)
	for zone := range terrain.ZonesIn(physics.Around(physics.Vec{}, flatExtent-1)) {
		ground[zone] = groundOf(zone, func(p physics.Vec) terrain.Cell {
			return cellAt(terrain.Meadows, flatExtent-max(math.Abs(p.X), math.Abs(p.Y)))
		})
	}
	return Island{
		Terrain:   ground,
		Landmarks: terrain.Landmarks{Altar: physics.V(0, -500), NoBuild: []terrain.Area{{Radius: templeNoBuild}}},
		Things:    []Placement{{Prefab: "Vegvisir", Fixed: true}},
		GiftAt:    giftAt,
	}
}
