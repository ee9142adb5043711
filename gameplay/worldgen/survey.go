package worldgen

import (
	"math"

	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const (
	surveyStep = 4 // metres between samples
	surveySide = 2*terrain.Extent/surveyStep + 1
	// shallows is how far a biome goes on under the water, in metres.
	shallows = 10
)

// survey is a world's relief, sampled coarsely in rows from the north-west.
// Noise is dear, so each cell of ground is blended from the samples around it.
type survey []relief

func (g *geography) survey() survey {
	s := make(survey, surveySide*surveySide)
	for i := range s {
		s[i] = g.relief(samplePoint(i))
	}
	s.measureShores()
	return s
}

func samplePoint(i int) physics.Vec {
	return physics.V(float64(i%surveySide*surveyStep-terrain.Extent), float64(i/surveySide*surveyStep-terrain.Extent))
}

// measureShores turns each sample's rough land into the true distance to the
// waterline. Every sample borrows the nearest point on it from its neighbours,
// in one pass down the map and one back up.
func (s survey) measureShores() {
	nearest := s.waterline()
	borrow := func(i, direction int) {
		p := samplePoint(i)
		for _, offset := range [...]int{1, surveySide - 1, surveySide, surveySide + 1} {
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
func (s survey) waterline() []physics.Vec {
	nearest := make([]physics.Vec, len(s))
	for i := range s {
		nearest[i] = physics.V(9*terrain.Extent, 0)
		if i < surveySide || i >= len(s)-surveySide {
			continue
		}
		here, west, east, north, south := s[i].land, s[i-1].land, s[i+1].land, s[i-surveySide].land, s[i+surveySide].land
		if min(here, west, east, north, south) >= 0 || max(here, west, east, north, south) < 0 {
			continue
		}
		slope := physics.V(east-west, south-north).Scale(0.5 / surveyStep)
		way := slope.Unit().Scale(-here / max(slope.Len(), 1e-9))
		nearest[i] = samplePoint(i).Add(way.Limit(surveyStep))
	}
	return nearest
}

func (s survey) terrain() *terrain.Terrain {
	ground := new(terrain.Terrain)
	for zone := range terrain.ZonesIn(terrain.Surface.Bounds()) {
		if !s.deepSea(zone) {
			ground[zone] = groundOf(zone, s.cell)
		}
	}
	return ground
}

// deepSea reports whether all of a zone is so far out that its Shore saturates.
func (s survey) deepSea(zone terrain.ZoneID) bool {
	const side = terrain.ZoneSize/surveyStep + 1
	corner, _, _ := sampleAt(zone.Rect().Min)
	for i := range side * side {
		if s[corner+i/side*surveySide+i%side].land*terrain.ShoreSteps > math.MinInt8 {
			return false
		}
	}
	return true
}

// sampleAt returns the sample north-west of p, and how far p is toward the next ones.
func sampleAt(p physics.Vec) (i int, east, south float64) {
	x, y := (p.X+terrain.Extent)/surveyStep, (p.Y+terrain.Extent)/surveyStep
	col, row := int(x), int(y)
	return row*surveySide + col, x - float64(col), y - float64(row)
}

func (s survey) cell(p physics.Vec) terrain.Cell {
	i, east, south := sampleAt(p)
	r := s[i].blend(s[i+1], east).blend(s[i+surveySide].blend(s[i+surveySide+1], east), south)
	return cellAt(r.biome(), r.land)
}

func (r relief) blend(to relief, t float64) relief {
	return relief{lerp(r.land, to.land, t), lerp(r.meadows, to.meadows, t), lerp(r.mountains, to.mountains, t), lerp(r.plains, to.plains, t)}
}

func (r relief) biome() terrain.Biome {
	switch {
	case r.land < -shallows:
		return terrain.Ocean
	case r.plains > 0:
		return terrain.Plains
	case r.mountains > 0:
		return terrain.Mountains
	case r.meadows > 0:
		return terrain.Meadows
	default:
		return terrain.BlackForest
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
