package worldgen

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

const flatExtent = 512

// Flat returns the world that scenarios play in: a square kilometre of bare
// Meadows in the sea, with the temple's Vegvisir and nothing else.
func Flat() Island {
	terrain := new(core.Terrain)
	for zone := range core.ZonesIn(physics.Around(physics.Vec{}, flatExtent-1)) {
		terrain[zone] = groundOf(zone, func(p physics.Vec) core.Cell {
			return cellAt(core.Meadows, flatExtent-max(math.Abs(p.X), math.Abs(p.Y)))
		})
	}
	return Island{
		Terrain:   terrain,
		Landmarks: core.Landmarks{Altar: physics.V(0, -500), NoBuild: []core.Area{{Radius: templeNoBuild}}},
		Things:    []Placement{{Prefab: content.Vegvisir, Fixed: true}},
		GiftAt:    giftAt,
	}
}
