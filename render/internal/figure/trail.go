package figure

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// LongestTrail is in metres.
const LongestTrail = 14

// Haunt returns the spot at a thing that feet wear a trail to, if it has one.
func Haunt(t *core.Thing) (physics.Vec, bool) {
	switch t.Prefab {
	case content.FirePit, content.WoodPortal, content.Vegvisir, "wood_door", "wood_gate", "Haldor":
		return t.At, true
	case content.Workbench, "smelter", "Tent":
		return t.At.Add(t.Front()), true
	default:
		return physics.Vec{}, false
	}
}

// Trail wears a winding way between two spots.
func (s *Stage) Trail(from, to physics.Vec) {
	const pace, radius = 0.55, 0.85
	dice, way := paint.DiceAt(from), to.Sub(from)
	bow, wiggle := dice.Between(-0.12, 0.12), dice.Between(-0.05, 0.05)
	paces := math.Ceil(way.Len() / pace)
	for i := 0.0; i < paces; i++ {
		t := i / paces
		at := from.Lerp(to, t).Add(way.Perp().Scale(bow*math.Sin(t*math.Pi) + wiggle*math.Sin(t*2*math.Pi)))
		s.bare(paint.Lying(at, dice.Between(0, 2*math.Pi)).Scale(radius*dice.Between(0.85, 1.15)), 0.7)
	}
}

// wear bares the earth round a place where people gather.
func (s *Stage) wear(at physics.Vec, radius float64) { s.bare(paint.Upright(at).Scale(radius), 0.85) }

// bare shows the earth within a metre on a plane. Snow and sand stay as they are.
func (s *Stage) bare(p paint.Plane, strength float64) {
	const drawnRadius, beach = 2, 2.0
	cell := s.Terrain.At(p.Origin)
	if s.Sparing || cell.Biome == core.Mountains || float64(cell.Shore)/core.ShoreSteps < beach+p.X.Len() {
		return
	}
	soil := paint.White
	if cell.Biome == core.BlackForest {
		soil = paint.Hex(0xacb0b8)
	}
	s.Floor.Depth(earthDepth)
	s.Floor.Draw(earth, p.Scale(1.0/drawnRadius), paint.Dye(soil).Fade(strength))
}

// kickUp leaves puffs of dust or snow behind a body that runs.
func (s *Stage) kickUp(b Body, size float64) {
	const puffs, running, lasts = 3, 4.8, 0.36
	if b.Speed < running {
		return
	}
	colour := paint.Hex(0xddd2b8)
	if s.Terrain.At(b.At).Biome == core.Mountains {
		colour = paint.Hex(0xb9c8da)
	}
	for i := range puffs {
		_, age := math.Modf(s.Seconds/lasts + float64(i)/puffs)
		at := b.At.Sub(physics.Heading(b.Facing).Scale(b.Speed * lasts * age))
		s.Decal(puff, paint.Upright(paint.Raise(at, 0.25*age)).Scale(size*(0.5+0.7*age)), paint.Dye(colour).Fade(0.55*(1-age)))
	}
}

// churn spreads two lines of foam astern of a boat under way.
func (s *Stage) churn(b Body, water paint.Plane, length float64) {
	const flecks, lasts = 9, 1.1
	for i := range flecks {
		_, age := math.Modf(s.Seconds/lasts + float64(i)/flecks)
		ink := paint.Plain.Fade(0.6 * min(b.Speed/4, 1) * (1 - age) * paint.Ramp(0, 0.1, age))
		for _, side := range [...]float64{-1, 1} {
			fleck := water.Move(length*0.6-b.Speed*lasts*age, side*(length*0.4+1.3*age))
			s.Decal(shadow, fleck.Turn(physics.Vec{}, -side*0.25).Stretch(0.3+0.25*age, 0.09), ink)
		}
	}
}
