package dungeon

import (
	"image"
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// shoreTiles is how far from a pool the distance to it is measured.
const shoreTiles = 5

// terrain returns the floor's ground: one biome, and dry but for its pools.
func (g *grid) terrain(biome terrain.Biome) *terrain.Terrain {
	land := new(terrain.Terrain)
	for zone := range terrain.ZonesIn(g.bounds) {
		land[zone] = new(terrain.Ground)
	}
	pools := g.nearPools()
	for p := range each(square(image.Point{}, tilesAcross)) {
		wet, others := g.at(p) == water, []physics.Rect(nil)
		if pools[p.Y][p.X] {
			others = g.acrossShore(p)
		}
		for cell := range each(square(image.Point{}, content.TileSize)) {
			middle := g.ground(square(p, 1)).Min.Add(physics.V(float64(cell.X)+0.5, float64(cell.Y)+0.5))
			shore := float64(math.MaxInt8)
			for _, other := range others {
				shore = min(shore, other.Distance(middle)*terrain.ShoreSteps)
			}
			if wet {
				shore = -shore
			}
			zone := terrain.ZoneOf(middle)
			within := middle.Sub(zone.Rect().Min)
			land[zone][int(within.Y)*terrain.ZoneSize+int(within.X)] = terrain.Cell{Biome: biome, Shore: int8(shore)}
		}
	}
	return land
}

// nearPools marks the tiles that are within shoreTiles of water, which few are.
func (g *grid) nearPools() (near [tilesAcross][tilesAcross]bool) {
	all := square(image.Point{}, tilesAcross)
	for p := range each(all) {
		if g.at(p) == water {
			for other := range each(square(p, 1).Inset(-shoreTiles).Intersect(all)) {
				near[other.Y][other.X] = true
			}
		}
	}
	return near
}

// acrossShore returns the nearby tiles that are wet where one is dry, or dry where it is wet.
func (g *grid) acrossShore(p image.Point) (others []physics.Rect) {
	wet := g.at(p) == water
	for y := p.Y - shoreTiles; y <= p.Y+shoreTiles; y++ {
		for x := p.X - shoreTiles; x <= p.X+shoreTiles; x++ {
			if other := image.Pt(x, y); g.at(other) == water != wet {
				others = append(others, g.ground(square(other, 1)))
			}
		}
	}
	return others
}
