package ground

import (
	"math"

	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// groundCover is the small sprites scattered over one kind of ground.
type groundCover struct {
	sprites []*paint.Sprite
	chance  float64 // that a square metre has one
	sway    float64
}

// thicket is what stands thick and tall in patches of one kind of ground.
type thicket struct {
	sprites []*paint.Sprite
	count   int // in a square metre
	size    float64
}

var (
	groundCovers = map[terrain.Biome]groundCover{
		terrain.Meadows:     {paint.Parts("scatter/meadow"), 0.6, 0.14},
		terrain.BlackForest: {paint.Parts("scatter/forest"), 0.45, 0.05},
		terrain.Mountains:   {paint.Parts("scatter/snow"), 0.14, 0},
		terrain.Plains:      {paint.Parts("scatter/plains"), 0.75, 0.22},
	}
	thickets = map[terrain.Biome]thicket{
		terrain.Meadows:     {paint.Parts("scatter/meadow")[:5], 3, 1.7},
		terrain.BlackForest: {paint.Parts("scatter/forest")[:2], 2, 1.5},
		terrain.Mountains:   {paint.Parts("scatter/snow")[:1], 1, 1.9},
		terrain.Plains:      {paint.Parts("scatter/plains")[:5], 4, 1.6},
	}
	sand    = groundCover{paint.Parts("scatter/sand"), 0.16, 0}
	flowers = paint.Parts("scatter/flowers")
	waves   = paint.Parts("scatter/wave")
)

// Distances from the waterline, in the steps of terrain.Cell.Shore.
const (
	openWater = -3 * terrain.ShoreSteps
	drySand   = 3 * terrain.ShoreSteps / 4
	sandEnd   = 3 * terrain.ShoreSteps / 2
	turf      = 3 * terrain.ShoreSteps
)

// Scatter adds the grass, flowers, pebbles and ripples that lie in area. If
// sparse is set, it leaves out the thickets and two thirds of the rest.
func Scatter(batch *paint.Batch, terrain *terrain.Terrain, area physics.Rect, seconds float64, sparse bool) {
	for y := math.Floor(area.Min.Y); y < area.Max.Y; y++ {
		for x := math.Floor(area.Min.X); x < area.Max.X; x++ {
			rng := paint.RandAt(physics.V(x, y))
			at := physics.V(x+rng.Float(), y+rng.Float())
			switch cell := terrain.Cell(int(x), int(y)); {
			case sparse && rng%3 != 0:
			case cell.Shore < openWater:
				ripple(batch, at, rng, seconds)
			case cell.Shore >= drySand && cell.Shore <= sandEnd:
				sand.scatter(batch, at, rng, seconds)
			case cell.Shore >= turf:
				coverAt(cell.Biome, at).scatter(batch, at, rng, seconds)
				if !sparse {
					scatterThicket(batch, cell.Biome, physics.V(x, y), seconds)
				}
			}
		}
	}
}

// coverAt gathers the flowers of the Meadows into beds of one kind.
func coverAt(biome terrain.Biome, at physics.Vec) groundCover {
	const cellSize, bedRadius = 7, 1.7
	c := groundCovers[biome]
	if biome != terrain.Meadows {
		return c
	}
	corner := physics.V(math.Floor(at.X/cellSize), math.Floor(at.Y/cellSize)).Scale(cellSize)
	rng := paint.RandAt(corner)
	bed := corner.Add(physics.V(rng.Range(bedRadius, cellSize-bedRadius), rng.Range(bedRadius, cellSize-bedRadius)))
	if at.Dist(bed) < bedRadius*rng.Range(0.4, 1) {
		kind := int(rng.Float() * float64(len(flowers)))
		c.sprites, c.chance = flowers[kind:kind+1], 1
	}
	return c
}

// scatterThicket adds to the square metre at a corner its fraction of a thicket.
func scatterThicket(batch *paint.Batch, biome terrain.Biome, corner physics.Vec, seconds float64) {
	const cellSize, radius = 10, 2.8
	origin := physics.V(math.Floor(corner.X/cellSize), math.Floor(corner.Y/cellSize)).Scale(cellSize)
	rng := paint.RandAt(origin.Add(physics.V(0.5, 0)))
	away := corner.Sub(origin).Sub(physics.V(rng.Range(radius, cellSize-radius), rng.Range(radius, cellSize-radius)))
	depth := 1 - physics.V(away.X, away.Y*1.5).Len()/(radius*rng.Range(0.5, 1))
	if depth <= 0 {
		return
	}
	t := thickets[biome]
	rng = paint.RandAt(corner.Add(physics.V(0.5, 0)))
	for i := range t.count {
		at := corner.Add(physics.V(rng.Float(), (float64(i)+rng.Float())/float64(t.count)))
		size := t.size * (0.7 + 0.4*depth) * rng.Range(0.85, 1.1)
		batch.Draw(rng.Pick(t.sprites), paint.Upright(at).Shear(groundCovers[biome].sway*Wind(at, seconds)).Scale(size), paint.Untinted)
	}
}

func (c groundCover) scatter(batch *paint.Batch, at physics.Vec, rng paint.Rand, seconds float64) {
	if rng.Float() >= c.chance {
		return
	}
	size := rng.Range(0.85, 1.2)
	xf := paint.Upright(at).Shear(c.sway*Wind(at, seconds)).ScaleXY(math.Copysign(size, rng.Float()-0.5), size)
	batch.Draw(rng.Pick(c.sprites), xf, paint.Untinted)
}

func ripple(batch *paint.Batch, at physics.Vec, rng paint.Rand, seconds float64) {
	const chance, lifetime = 0.11, 5
	if rng.Float() >= chance {
		return
	}
	_, age := math.Modf(seconds/lifetime + rng.Float())
	swell := math.Sin(age * math.Pi)
	batch.Draw(rng.Pick(waves), paint.Upright(at).Translate(age*0.7, 0).ScaleXY(1, 0.4+0.6*swell), paint.Untinted.Fade(0.3*swell))
}

// Wind returns the gust at a place, from -1 to 1. Gusts travel east.
func Wind(at physics.Vec, seconds float64) float64 {
	return math.Sin(seconds*1.5 - at.X*0.35 + at.Y*0.17)
}
