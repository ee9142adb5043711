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

// Ambience adds what stirs in an area by itself: the shadows of clouds, rain
// from 0 to 1, snow in the Mountains, and in dry weather butterflies by day and
// fireflies by night. Call it before any light is added.
func Ambience(s *figure.Stage, area physics.Rect, night, rain float64) {
	clouds(s, area)
	for y := math.Floor(area.Min.Y/plot) * plot; y < area.Max.Y+plot; y += plot {
		for x := math.Floor(area.Min.X/plot-1) * plot; x < area.Max.X; x += plot {
			corner := physics.V(x, y)
			switch cell := s.Terrain.At(corner.Add(physics.V(plot/2, plot/2))); {
			case cell.Biome == core.Mountains:
				flurry(s, corner, rain)
			case rain > 0:
				shower(s, corner, rain)
			case !cell.Wet():
				insect(s, corner, night, cell.Biome != core.BlackForest)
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
		s.Air.Draw(butterfly, wings, paint.Dye(colour).Fade(paint.Ramp(0.5, 0, s.Dark)))
	}
}
