package ground

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// groundCover is the small sprites scattered over one kind of ground.
type groundCover struct {
	content.Cover
	sprites  []*paint.Sprite
	material paint.Material
}

var (
	sand    = groundCover{content.Cover{Chance: 0.16}, paint.Parts("scatter/sand"), paint.Plain}
	flowers = paint.Parts("scatter/flowers")
	ring    = paint.MustFind("fx/drip")
	waves   = paint.Parts("scatter/wave")
)

// scatter draws what grows and lies on the ground of itself. The zero scatter is ready.
type scatter struct {
	content *content.Registry
	atlas   *paint.Atlas
	covers  [math.MaxUint8 + 1]*groundCover // by biome, as each is first seen
}

func (s *scatter) coverOf(biome terrain.Biome) *groundCover {
	if s.covers[biome] == nil {
		kind := s.content.Biome(biome)
		material := paint.Plain.WithTint(s.atlas.Tint(kind.Tint, kind.Cover.Art))
		s.covers[biome] = &groundCover{kind.Cover, s.atlas.Sprites(kind.Cover.Art), material}
	}
	return s.covers[biome]
}

// Distances from the waterline, in the steps of terrain.Cell.Shore.
const (
	openWater = -3 * terrain.ShoreSteps
	shallows  = -3 * terrain.ShoreSteps / 4
	drySand   = 3 * terrain.ShoreSteps / 4
	sandEnd   = 3 * terrain.ShoreSteps / 2
	turf      = 3 * terrain.ShoreSteps
)

// draw adds the grass, flowers, pebbles and ripples that lie in area. At
// low quality it leaves out the thickets and two thirds of the rest.
func (s *scatter) draw(batch *paint.Batch, scene Scene, area physics.Rect) {
	defs, ground, seconds, sparse := scene.Content, scene.Terrain, scene.Seconds, scene.Projection.LowQuality
	if s.content != defs {
		*s = scatter{content: defs, atlas: scene.Atlas}
	}
	for y := math.Floor(area.Min.Y); y < area.Max.Y; y++ {
		for x := math.Floor(area.Min.X); x < area.Max.X; x++ {
			rng := paint.RandAt(physics.V(x, y))
			at := physics.V(x+rng.Float(), y+rng.Float())
			switch cell := ground.Cell(int(x), int(y)); {
			case sparse && rng%3 != 0:
			case cell.Shore < shallows && still(defs.Biome(cell.Biome).Ground):
				drip(batch, physics.V(x+0.5, y+0.5).Lerp(at, 0.5), rng, seconds)
			case cell.Shore < openWater:
				ripple(batch, at, rng, seconds)
			case cell.Shore >= drySand && cell.Shore <= sandEnd && sandy(defs.Biome(cell.Biome).Ground):
				sand.scatter(batch, at, rng, seconds)
			case cell.Shore >= turf:
				cover := s.coverOf(cell.Biome)
				cover.at(at).scatter(batch, at, rng, seconds)
				if !sparse && cover.Thickets != nil {
					cover.scatterThicket(batch, physics.V(x, y), seconds)
				}
			}
		}
	}
}

// sandy reports whether a ground, which is nil for the sea, has beaches of sand.
func sandy(g *content.Ground) bool { return g == nil || g.Shore == 0 && g.Slabs == nil }

// still reports whether a ground's waters have no waves.
func still(g *content.Ground) bool { return g != nil && g.Water != 0 }

// at returns the cover at a place, which may be a bed of one kind of flower.
func (c groundCover) at(at physics.Vec) groundCover {
	const cellSize, bedRadius = 7, 1.7
	if !c.Flowers {
		return c
	}
	corner := physics.V(math.Floor(at.X/cellSize), math.Floor(at.Y/cellSize)).Scale(cellSize)
	rng := paint.RandAt(corner)
	bed := corner.Add(physics.V(rng.Range(bedRadius, cellSize-bedRadius), rng.Range(bedRadius, cellSize-bedRadius)))
	if at.Dist(bed) < bedRadius*rng.Range(0.4, 1) {
		kind := int(rng.Float() * float64(len(flowers)))
		c.sprites, c.Chance = flowers[kind:kind+1], 1
	}
	return c
}

// scatterThicket adds to the square metre at a corner its fraction of a thicket.
func (c groundCover) scatterThicket(batch *paint.Batch, corner physics.Vec, seconds float64) {
	const cellSize, radius = 10, 2.8
	origin := physics.V(math.Floor(corner.X/cellSize), math.Floor(corner.Y/cellSize)).Scale(cellSize)
	rng := paint.RandAt(origin.Add(physics.V(0.5, 0)))
	away := corner.Sub(origin).Sub(physics.V(rng.Range(radius, cellSize-radius), rng.Range(radius, cellSize-radius)))
	depth := 1 - physics.V(away.X, away.Y*1.5).Len()/(radius*rng.Range(0.5, 1))
	if depth <= 0 {
		return
	}
	t := c.Thickets
	sprites := c.sprites[:min(t.Kinds, len(c.sprites))]
	rng = paint.RandAt(corner.Add(physics.V(0.5, 0)))
	for i := range t.Count {
		at := corner.Add(physics.V(rng.Float(), (float64(i)+rng.Float())/float64(t.Count)))
		size := t.Size * (0.7 + 0.4*depth) * rng.Range(0.85, 1.1)
		batch.Draw(rng.Pick(sprites), paint.Upright(at).Shear(c.Sway*Wind(at, seconds)).Scale(size), c.material)
	}
}

func (c groundCover) scatter(batch *paint.Batch, at physics.Vec, rng paint.Rand, seconds float64) {
	if rng.Float() >= c.Chance {
		return
	}
	size := rng.Range(0.85, 1.2)
	xf := paint.Upright(at).Shear(c.Sway*Wind(at, seconds)).ScaleXY(math.Copysign(size, rng.Float()-0.5), size)
	batch.Draw(rng.Pick(c.sprites), xf, c.material)
}

func ripple(batch *paint.Batch, at physics.Vec, rng paint.Rand, seconds float64) {
	const chance, lifetime = 0.11, 5
	if rng.Float() >= chance {
		return
	}
	_, age := math.Modf(seconds/lifetime + rng.Float())
	swell := math.Sin(age * math.Pi)
	batch.Draw(rng.Pick(waves), paint.Upright(at).Translate(age*0.7, 0).ScaleXY(1, 0.4+0.6*swell), paint.Plain.Fade(0.3*swell))
}

// drip spreads two rings on still water, now and then.
func drip(batch *paint.Batch, at physics.Vec, rng paint.Rand, seconds float64) {
	const chance, every, lasts, widest = 0.14, 6, 2.5, 1.8
	if rng.Float() >= chance {
		return
	}
	age := math.Mod(seconds+rng.Float()*every, every) / lasts
	for _, spread := range [...]float64{age, age - 0.3} {
		if spread > 0 && age < 1 {
			batch.Draw(ring, paint.Upright(at).Scale(widest*math.Sqrt(spread)), paint.Plain.Fade(0.4*(1-age)))
		}
	}
}

// Wind returns the gust at a place, from -1 to 1. Gusts travel east.
func Wind(at physics.Vec, seconds float64) float64 {
	return math.Sin(seconds*1.5 - at.X*0.35 + at.Y*0.17)
}
