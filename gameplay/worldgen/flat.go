package worldgen

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const flatExtent = 512

// Flat returns the world that scenarios play in: a square kilometre of bare land
// in the sea, with the starting stone and nothing else.
func Flat(defs *content.Registry) Island {
	island, home := Island{Terrain: new(terrain.Terrain)}, defs.BiomeNamed(defs.Game.Island.Home).Number
	for zone := range terrain.ZonesIn(physics.Around(physics.Vec{}, flatExtent-1)) {
		island.Terrain[zone] = groundOf(zone, func(p physics.Vec) terrain.Cell {
			return cellAt(home, flatExtent-max(math.Abs(p.X), math.Abs(p.Y)))
		})
	}
	start := defs.Site(defs.Game.Island.Start)
	island.Things = []Placement{{Prefab: start.Layout[0].Put, Fixed: true}}
	island.addLandmark(defs.Game.Island.Start, start, physics.Vec{})
	for _, landmark := range defs.Game.Flat.Landmarks {
		island.Landmarks = append(island.Landmarks, terrain.Landmark{Site: landmark.Site, At: landmark.At.Vec()})
	}
	return island
}
