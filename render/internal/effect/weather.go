package effect

import (
	"math"

	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

// Rainfall returns how hard it rains at a time, from 0 to 1. A day has at most
// one shower, of a few hours, and a world's first day has none.
func Rainfall(t core.WorldTime) float64 {
	const wetDays, gathers = 0.5, 0.5
	day := t / core.Day
	dice := paint.Dice(day << 4)
	if day == 0 || dice.Roll() >= wetDays {
		return 0
	}
	begins := dice.Between(0, 19)
	ends := begins + dice.Between(2.5, 5)
	return paint.Ramp(0, gathers, t.Hour()-begins) * paint.Ramp(0, gathers, ends-t.Hour())
}

// shower lets rain fall on a plot, and splash where it lands.
func shower(s *figure.Stage, corner physics.Vec, rain float64) {
	const drops, falls, height, slant = 16, 0.6, 4.5, 0.22 // falls is a share of a drop's life
	ink := paint.Dye(paint.Hex(0xd5e6f2)).Fade(0.55 - 0.25*s.Dark)
	for i := range int(drops * rain) {
		dice := paint.DiceAt(corner.Add(physics.V(float64(i)/drops, 0)))
		lives, age := math.Modf(s.Seconds*dice.Between(1.4, 1.9) + dice.Roll())
		dice += paint.Dice(lives)
		at := corner.Add(physics.V(dice.Roll(), dice.Roll()).Scale(plot))
		if age < falls {
			s.Air.Draw(disc, paint.Upright(at).Lean(-slant).Move(0, height*(age/falls-1)-0.4).Stretch(0.022, 0.42), ink)
			continue
		}
		spread, reach := (age-falls)/(1-falls), 0.2
		if s.Terrain.At(at).Wet() {
			reach = 0.5
		}
		s.Decal(ring, paint.Upright(at).Stretch(1, 0.5).Scale(reach*out(spread)), paint.Plain.Fade(0.8*(1-spread)))
	}
}

// flurry lets snow fall on a plot. When it rains below, it is a blizzard here.
func flurry(s *figure.Stage, corner physics.Vec, rain float64) {
	const flakes, inBlizzard, fall = 9, 26, 4
	dice := paint.DiceAt(corner)
	for range flakes + int(inBlizzard*rain) {
		_, age := math.Modf(s.Seconds*dice.Between(0.2, 0.32) + dice.Roll())
		at := corner.Add(physics.V(dice.Roll()*plot+age*(1.6+3*rain)+0.15*math.Sin(age*11), dice.Roll()*plot-fall*(1-age)))
		s.Air.Draw(disc, paint.Upright(at).Scale(dice.Between(0.05, 0.1)), paint.Plain.Fade(math.Sin(age*math.Pi)*(1-0.5*s.Dark)))
	}
}

// clouds drift east. They are drawn into the light map, where they cost almost nothing.
func clouds(s *figure.Stage, area physics.Rect) {
	const spacing, speed = 34, 0.55
	drift := s.Seconds * speed
	for y := math.Floor(area.Min.Y/spacing-1) * spacing; y < area.Max.Y+spacing/2; y += spacing {
		for x := math.Floor((area.Min.X-drift)/spacing-1) * spacing; x+drift < area.Max.X+spacing/2; x += spacing {
			dice := paint.DiceAt(physics.V(x, y))
			at := physics.V(x+drift+dice.Roll()*spacing, y+dice.Roll()*spacing)
			plane := paint.Lying(at, dice.Between(-0.4, 0.4)).Stretch(dice.Between(8, 14), dice.Between(4, 7))
			s.Lights.Draw(disc, plane, paint.Dye(paint.Hex(0x101840)).Fade(0.13*(1-s.Dark)))
		}
	}
}
