package ground

import (
	"math"

	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// cover is what is strewn over one kind of ground.
type cover struct {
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
	covers = map[core.Biome]cover{
		core.Meadows:     {paint.Parts("scatter/meadow"), 0.6, 0.14},
		core.BlackForest: {paint.Parts("scatter/forest"), 0.45, 0.05},
		core.Mountains:   {paint.Parts("scatter/snow"), 0.14, 0},
		core.Plains:      {paint.Parts("scatter/plains"), 0.75, 0.22},
	}
	thickets = map[core.Biome]thicket{
		core.Meadows:     {paint.Parts("scatter/meadow")[:5], 3, 1.7},
		core.BlackForest: {paint.Parts("scatter/forest")[:2], 2, 1.5},
		core.Mountains:   {paint.Parts("scatter/snow")[:1], 1, 1.9},
		core.Plains:      {paint.Parts("scatter/plains")[:5], 4, 1.6},
	}
	sand    = cover{paint.Parts("scatter/sand"), 0.16, 0}
	flowers = paint.Parts("scatter/flowers")
	waves   = paint.Parts("scatter/wave")
)

// Distances from the waterline, in the steps of core.Cell.Shore.
const (
	openWater = -3 * core.ShoreSteps
	drySand   = 3 * core.ShoreSteps / 4
	sandEnd   = 3 * core.ShoreSteps / 2
	turf      = 3 * core.ShoreSteps
)

// Scatter adds the grass, flowers, pebbles and ripples that lie in area. If
// sparse is set, it leaves out the thickets and two thirds of the rest.
func Scatter(batch *paint.Batch, terrain *core.Terrain, area physics.Rect, seconds float64, sparse bool) {
	for y := math.Floor(area.Min.Y); y < area.Max.Y; y++ {
		for x := math.Floor(area.Min.X); x < area.Max.X; x++ {
			dice := paint.DiceAt(physics.V(x, y))
			at := physics.V(x+dice.Roll(), y+dice.Roll())
			switch cell := terrain.Cell(int(x), int(y)); {
			case sparse && dice%3 != 0:
			case cell.Shore < openWater:
				ripple(batch, at, dice, seconds)
			case cell.Shore >= drySand && cell.Shore <= sandEnd:
				sand.strew(batch, at, dice, seconds)
			case cell.Shore >= turf:
				coverAt(cell.Biome, at).strew(batch, at, dice, seconds)
				if !sparse {
					thicken(batch, cell.Biome, physics.V(x, y), seconds)
				}
			}
		}
	}
}

// coverAt gathers the flowers of the Meadows into beds of one kind.
func coverAt(biome core.Biome, at physics.Vec) cover {
	const plot, bedRadius = 7, 1.7
	c := covers[biome]
	if biome != core.Meadows {
		return c
	}
	corner := physics.V(math.Floor(at.X/plot), math.Floor(at.Y/plot)).Scale(plot)
	dice := paint.DiceAt(corner)
	bed := corner.Add(physics.V(dice.Between(bedRadius, plot-bedRadius), dice.Between(bedRadius, plot-bedRadius)))
	if at.Dist(bed) < bedRadius*dice.Between(0.4, 1) {
		kind := int(dice.Roll() * float64(len(flowers)))
		c.sprites, c.chance = flowers[kind:kind+1], 1
	}
	return c
}

// thicken adds to the square metre at a corner its share of a thicket.
func thicken(batch *paint.Batch, biome core.Biome, corner physics.Vec, seconds float64) {
	const plot, radius = 10, 2.8
	origin := physics.V(math.Floor(corner.X/plot), math.Floor(corner.Y/plot)).Scale(plot)
	dice := paint.DiceAt(origin.Add(physics.V(0.5, 0)))
	away := corner.Sub(origin).Sub(physics.V(dice.Between(radius, plot-radius), dice.Between(radius, plot-radius)))
	depth := 1 - physics.V(away.X, away.Y*1.5).Len()/(radius*dice.Between(0.5, 1))
	if depth <= 0 {
		return
	}
	t := thickets[biome]
	dice = paint.DiceAt(corner.Add(physics.V(0.5, 0)))
	for i := range t.count {
		at := corner.Add(physics.V(dice.Roll(), (float64(i)+dice.Roll())/float64(t.count)))
		size := t.size * (0.7 + 0.4*depth) * dice.Between(0.85, 1.1)
		batch.Draw(dice.Pick(t.sprites), paint.Upright(at).Lean(covers[biome].sway*Wind(at, seconds)).Scale(size), paint.Plain)
	}
}

func (c cover) strew(batch *paint.Batch, at physics.Vec, dice paint.Dice, seconds float64) {
	if dice.Roll() >= c.chance {
		return
	}
	size := dice.Between(0.85, 1.2)
	plane := paint.Upright(at).Lean(c.sway*Wind(at, seconds)).Stretch(math.Copysign(size, dice.Roll()-0.5), size)
	batch.Draw(dice.Pick(c.sprites), plane, paint.Plain)
}

func ripple(batch *paint.Batch, at physics.Vec, dice paint.Dice, seconds float64) {
	const chance, lifetime = 0.11, 5
	if dice.Roll() >= chance {
		return
	}
	_, age := math.Modf(seconds/lifetime + dice.Roll())
	swell := math.Sin(age * math.Pi)
	batch.Draw(dice.Pick(waves), paint.Upright(at).Move(age*0.7, 0).Stretch(1, 0.4+0.6*swell), paint.Plain.Fade(0.3*swell))
}

// Wind returns the gust at a place, from -1 to 1. Gusts travel east.
func Wind(at physics.Vec, seconds float64) float64 {
	return math.Sin(seconds*1.5 - at.X*0.35 + at.Y*0.17)
}
