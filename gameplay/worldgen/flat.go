package worldgen

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const flatExtent = 512

// Flat returns the world that scenarios play in: a square kilometre of bare land
// in the sea, with the starting stone and nothing else.
func Flat(defs *content.Registry) Island {
	square := physics.Around(physics.Vec{}, flatExtent)
	island := Island{Terrain: BareSquare(square, defs.BiomeNamed(defs.Game.Island.Home).Number)}
	start := defs.Site(defs.Game.Island.Start)
	island.Things = []Placement{{Prefab: start.Layout[0].Put, Fixed: true}}
	island.addLandmark(defs.Game.Island.Start, start, physics.Vec{})
	for _, landmark := range defs.Game.Flat.Landmarks {
		island.Landmarks = append(island.Landmarks, terrain.Landmark{Site: landmark.Site, At: landmark.At.Vec()})
	}
	return island
}

// BareSquare returns a terrain that is sea but for a square of one biome. The square is of whole zones.
func BareSquare(square physics.Rect, biome terrain.Biome) *terrain.Terrain {
	ground := new(terrain.Terrain)
	for zone := range terrain.ZonesIn(square.Grow(-1)) {
		ground[zone] = groundOf(zone, func(p physics.Vec) terrain.Cell {
			return cellAt(biome, min(p.X-square.Min.X, p.Y-square.Min.Y, square.Max.X-p.X, square.Max.Y-p.Y))
		})
	}
	return ground
}
