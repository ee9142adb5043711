package worldgen

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const (
	sampleStep = 4 // metres between samples
	// shallows is how far a biome goes on under the water, in metres.
	shallows = 10
)

// reliefGrid is the relief of a square of whole zones, sampled coarsely in rows from the
// north-west. Noise is costly, so each cell of ground is blended from the samples around it.
type reliefGrid struct {
	square  physics.Rect
	across  int
	samples []relief
}

// sampleRelief samples a square whose rim is water.
func sampleRelief(square physics.Rect, reliefAt func(physics.Vec) relief) *reliefGrid {
	g := &reliefGrid{square: square, across: int(square.Max.X-square.Min.X)/sampleStep + 1}
	g.samples = make([]relief, g.across*g.across)
	for i := range g.samples {
		g.samples[i] = reliefAt(g.point(i))
	}
	return g
}

func (g *reliefGrid) point(i int) physics.Vec {
	return g.square.Min.Add(physics.V(float64(i%g.across*sampleStep), float64(i/g.across*sampleStep)))
}

// measureShores turns each sample's rough land into the true distance to a
// waterline. Every sample borrows the nearest point on it from its neighbours,
// in one pass down the map and one back up.
func (g *reliefGrid) measureShores(nearest []physics.Vec) {
	s := g.samples
	borrow := func(i, direction int) {
		p := g.point(i)
		for _, offset := range [...]int{1, g.across - 1, g.across, g.across + 1} {
			if j := i - direction*offset; j >= 0 && j < len(s) && nearest[j].DistSq(p) < nearest[i].DistSq(p) {
				nearest[i] = nearest[j]
			}
		}
	}
	for i := range s {
		borrow(i, 1)
	}
	for i := len(s) - 1; i >= 0; i-- {
		borrow(i, -1)
		s[i].land = math.Copysign(nearest[i].Dist(g.point(i)), s[i].land)
	}
}

// waterline returns the nearest point of the waterline for each sample that is
// next to it, and a point far off the map for the others.
func (g *reliefGrid) waterline() []physics.Vec {
	s := g.samples
	nearest := make([]physics.Vec, len(s))
	for i := range s {
		nearest[i] = physics.V(9*terrain.InnerExtent, 0)
		if i < g.across || i >= len(s)-g.across {
			continue
		}
		here, west, east, north, south := s[i].land, s[i-1].land, s[i+1].land, s[i-g.across].land, s[i+g.across].land
		if min(here, west, east, north, south) >= 0 || max(here, west, east, north, south) < 0 {
			continue
		}
		slope := physics.V(east-west, south-north).Scale(0.5 / sampleStep)
		way := slope.Unit().Scale(-here / max(slope.Len(), 1e-9))
		nearest[i] = g.point(i).Add(way.Limit(sampleStep))
	}
	return nearest
}

// narrowWaterline is waterline for land with narrow waters, in whose middle there is no slope to
// go by. There it takes the nearest place where the way to a neighbour crosses the waterline.
func (g *reliefGrid) narrowWaterline() []physics.Vec {
	s, nearest := g.samples, g.waterline()
	for i := g.across; i < len(s)-g.across; i++ {
		for _, j := range [...]int{i - 1, i + 1, i - g.across, i + g.across} {
			if s[i].land < 0 == (s[j].land < 0) {
				continue
			}
			p := g.point(i)
			if crossing := p.Lerp(g.point(j), s[i].land/(s[i].land-s[j].land)); crossing.DistSq(p) < nearest[i].DistSq(p) {
				nearest[i] = crossing
			}
		}
	}
	return nearest
}

// lay gives ground to each zone of the square that is not deep sea.
func (g *reliefGrid) lay(ground *terrain.Terrain, biomes islandBiomes) {
	for zone := range terrain.ZonesIn(g.square.Grow(-1)) {
		if !g.deepSea(zone) {
			ground[zone] = groundOf(zone, func(p physics.Vec) terrain.Cell { return g.cell(p, biomes) })
		}
	}
}

// deepSea reports whether all of a zone is so far out that its Shore saturates.
func (g *reliefGrid) deepSea(zone terrain.ZoneID) bool {
	const side = terrain.ZoneSize/sampleStep + 1
	corner, _, _ := g.sampleAt(zone.Rect().Min)
	for i := range side * side {
		if g.samples[corner+i/side*g.across+i%side].land*terrain.ShoreSteps > math.MinInt8 {
			return false
		}
	}
	return true
}

// sampleAt returns the sample north-west of p, and how far p is toward the next ones.
func (g *reliefGrid) sampleAt(p physics.Vec) (i int, east, south float64) {
	x, y := float64((p.X-g.square.Min.X)/sampleStep), float64((p.Y-g.square.Min.Y)/sampleStep)
	col, row := int(x), int(y)
	return row*g.across + col, x - float64(col), y - float64(row)
}

func (g *reliefGrid) cell(p physics.Vec, biomes islandBiomes) terrain.Cell {
	i, east, south := g.sampleAt(p)
	s := g.samples
	r := s[i].blend(s[i+1], east).blend(s[i+g.across].blend(s[i+g.across+1], east), south)
	return cellAt(biomes.at(r), r.land)
}

func (r relief) blend(to relief, t float64) relief {
	return relief{lerp(r.land, to.land, t), lerp(r.home, to.home, t), lerp(r.peaks, to.peaks, t), lerp(r.overseas, to.overseas, t)}
}

// islandBiomes are the biomes of the parts that every island has.
type islandBiomes struct{ home, mainland, peaks, overseas terrain.Biome }

func biomesOf(defs *content.Registry) islandBiomes {
	number := func(id terrain.BiomeID) terrain.Biome { return defs.BiomeNamed(id).Number }
	island := &defs.Game.Island
	return islandBiomes{number(island.Home), number(island.Mainland), number(island.Peaks), number(island.Overseas)}
}

func (b islandBiomes) at(r relief) terrain.Biome {
	switch {
	case r.land < -shallows:
		return terrain.Sea
	case r.overseas > 0:
		return b.overseas
	case r.peaks > 0:
		return b.peaks
	case r.home > 0:
		return b.home
	default:
		return b.mainland
	}
}

// cellAt returns a cell that lies inland metres from the waterline.
func cellAt(biome terrain.Biome, inland float64) terrain.Cell {
	steps := int(math.Floor(inland * terrain.ShoreSteps))
	return terrain.Cell{Biome: biome, Shore: int8(min(max(steps, math.MinInt8), math.MaxInt8))}
}

// inland returns how far c is from the waterline, in metres, as far as it knows.
func inland(c terrain.Cell) float64 { return float64(float64(c.Shore) / terrain.ShoreSteps) }

// groundOf asks cell about the middle of each of a zone's cells.
func groundOf(zone terrain.ZoneID, cell func(physics.Vec) terrain.Cell) *terrain.Ground {
	ground := new(terrain.Ground)
	for i := range ground {
		ground[i] = cell(zone.Middle(i))
	}
	return ground
}
