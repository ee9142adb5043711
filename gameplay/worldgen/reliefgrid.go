package worldgen

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const (
	sampleStep    = 4 // metres between samples
	samplesAcross = 2*terrain.Extent/sampleStep + 1
	// shallows is how far a biome goes on under the water, in metres.
	shallows = 10
)

// reliefGrid is a world's relief, sampled coarsely in rows from the north-west.
// Noise is costly, so each cell of ground is blended from the samples around it.
type reliefGrid []relief

func (g *geography) sample() reliefGrid {
	s := make(reliefGrid, samplesAcross*samplesAcross)
	for i := range s {
		s[i] = g.relief(samplePoint(i))
	}
	s.measureShores()
	return s
}

func samplePoint(i int) physics.Vec {
	return physics.V(float64(i%samplesAcross*sampleStep-terrain.Extent), float64(i/samplesAcross*sampleStep-terrain.Extent))
}

// measureShores turns each sample's rough land into the true distance to the
// waterline. Every sample borrows the nearest point on it from its neighbours,
// in one pass down the map and one back up.
func (s reliefGrid) measureShores() {
	nearest := s.waterline()
	borrow := func(i, direction int) {
		p := samplePoint(i)
		for _, offset := range [...]int{1, samplesAcross - 1, samplesAcross, samplesAcross + 1} {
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
		s[i].land = math.Copysign(nearest[i].Dist(samplePoint(i)), s[i].land)
	}
}

// waterline returns the nearest point of the waterline for each sample that is
// next to it, and a point far off the map for the others.
func (s reliefGrid) waterline() []physics.Vec {
	nearest := make([]physics.Vec, len(s))
	for i := range s {
		nearest[i] = physics.V(9*terrain.Extent, 0)
		if i < samplesAcross || i >= len(s)-samplesAcross {
			continue
		}
		here, west, east, north, south := s[i].land, s[i-1].land, s[i+1].land, s[i-samplesAcross].land, s[i+samplesAcross].land
		if min(here, west, east, north, south) >= 0 || max(here, west, east, north, south) < 0 {
			continue
		}
		slope := physics.V(east-west, south-north).Scale(0.5 / sampleStep)
		way := slope.Unit().Scale(-here / max(slope.Len(), 1e-9))
		nearest[i] = samplePoint(i).Add(way.Limit(sampleStep))
	}
	return nearest
}

func (s reliefGrid) terrain(biomes islandBiomes) *terrain.Terrain {
	ground := new(terrain.Terrain)
	for zone := range terrain.ZonesIn(terrain.Surface.Bounds()) {
		if !s.deepSea(zone) {
			ground[zone] = groundOf(zone, func(p physics.Vec) terrain.Cell { return s.cell(p, biomes) })
		}
	}
	return ground
}

// deepSea reports whether all of a zone is so far out that its Shore saturates.
func (s reliefGrid) deepSea(zone terrain.ZoneID) bool {
	const side = terrain.ZoneSize/sampleStep + 1
	corner, _, _ := sampleAt(zone.Rect().Min)
	for i := range side * side {
		if s[corner+i/side*samplesAcross+i%side].land*terrain.ShoreSteps > math.MinInt8 {
			return false
		}
	}
	return true
}

// sampleAt returns the sample north-west of p, and how far p is toward the next ones.
func sampleAt(p physics.Vec) (i int, east, south float64) {
	x, y := float64((p.X+terrain.Extent)/sampleStep), float64((p.Y+terrain.Extent)/sampleStep)
	col, row := int(x), int(y)
	return row*samplesAcross + col, x - float64(col), y - float64(row)
}

func (s reliefGrid) cell(p physics.Vec, biomes islandBiomes) terrain.Cell {
	i, east, south := sampleAt(p)
	r := s[i].blend(s[i+1], east).blend(s[i+samplesAcross].blend(s[i+samplesAcross+1], east), south)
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
func inland(c terrain.Cell) float64 { return float64(c.Shore) / terrain.ShoreSteps }

// groundOf asks cell about the middle of each of a zone's cells.
func groundOf(zone terrain.ZoneID, cell func(physics.Vec) terrain.Cell) *terrain.Ground {
	ground := new(terrain.Ground)
	for i := range ground {
		ground[i] = cell(zone.Middle(i))
	}
	return ground
}
