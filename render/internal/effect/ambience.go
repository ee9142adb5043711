package effect

import (
	"math"

	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

var butterfly = paint.Must("fx/butterfly/wings")

// plot is the side of the square of ground that each insect or flurry keeps to.
const plot = 5

// Ambience adds what stirs in an area by itself: butterflies by day, fireflies
// by night, snow in the Mountains, and the shadows of clouds. Dark is 0 by day
// and 1 at night. Call it before any light is added.
func Ambience(s *figure.Stage, area physics.Rect, dark float64) {
	clouds(s, area, 1-dark)
	for y := math.Floor(area.Min.Y/plot) * plot; y < area.Max.Y+plot; y += plot {
		for x := math.Floor(area.Min.X/plot-1) * plot; x < area.Max.X; x += plot {
			corner := physics.V(x, y)
			switch cell := s.Terrain.At(corner.Add(physics.V(plot/2, plot/2))); {
			case cell.Wet():
			case cell.Biome == core.Mountains:
				flurry(s, corner, dark)
			default:
				insect(s, corner, dark, cell.Biome != core.BlackForest)
			}
		}
	}
}

func insect(s *figure.Stage, corner physics.Vec, dark float64, flowers bool) {
	const butterflies = 0.12
	dice := paint.DiceAt(corner)
	t := s.Seconds*dice.Between(0.2, 0.4) + dice.Between(0, 100)
	at := paint.Upright(corner.Add(physics.V(1+0.8*math.Sin(t*0.7), 1+0.8*math.Cos(t*0.45)).Scale(plot / 2.0)))
	if dark > 0.5 {
		ink := paint.Glow(paint.Hex(0xd8f07a)).Fade(paint.Ramp(0.5, 1, dark) * max(math.Sin(t*4), 0))
		s.Air.Draw(glow, at.Scale(0.22), ink.Fade(0.6))
		s.Air.Draw(disc, at.Scale(0.045), ink)
	} else if flowers && dice.Roll() < butterflies {
		wings := at.Move(0.3*math.Sin(t*5), 0.15*math.Sin(t*17)).Stretch(0.25+0.65*math.Abs(math.Sin(t*35)), 0.9)
		colour := paint.Hex(0xfff3c4).Mix(paint.Hex(0xf2a33c), dice.Roll())
		s.Air.Draw(butterfly, wings, paint.Dye(colour).Fade(paint.Ramp(0.5, 0, dark)))
	}
}

func flurry(s *figure.Stage, corner physics.Vec, dark float64) {
	const flakes, fall = 9, 4
	dice := paint.DiceAt(corner)
	for range flakes {
		_, age := math.Modf(s.Seconds*dice.Between(0.2, 0.32) + dice.Roll())
		at := corner.Add(physics.V(dice.Roll()*plot+age*1.6+0.15*math.Sin(age*11), dice.Roll()*plot-fall*(1-age)))
		s.Air.Draw(disc, paint.Upright(at).Scale(dice.Between(0.05, 0.1)), paint.Plain.Fade(math.Sin(age*math.Pi)*(1-0.5*dark)))
	}
}

// clouds drift east. They are drawn into the light map, where they cost almost nothing.
func clouds(s *figure.Stage, area physics.Rect, day float64) {
	const spacing, speed = 34, 0.55
	drift := s.Seconds * speed
	for y := math.Floor(area.Min.Y/spacing-1) * spacing; y < area.Max.Y+spacing/2; y += spacing {
		for x := math.Floor((area.Min.X-drift)/spacing-1) * spacing; x+drift < area.Max.X+spacing/2; x += spacing {
			dice := paint.DiceAt(physics.V(x, y))
			at := physics.V(x+drift+dice.Roll()*spacing, y+dice.Roll()*spacing)
			plane := paint.Lying(at, dice.Between(-0.4, 0.4)).Stretch(dice.Between(8, 14), dice.Between(4, 7))
			s.Lights.Draw(disc, plane, paint.Dye(paint.Hex(0x101840)).Fade(0.13*day))
		}
	}
}
