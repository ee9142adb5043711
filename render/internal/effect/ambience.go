package effect

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

var butterfly = paint.MustFind("fx/butterfly/wings")

// cellSize is the side of the square of ground that each insect or snowflake keeps to.
const cellSize = 5

// Ambience adds the ambient effects of an area: rain from 0 to 1, snow, mist or ash
// where the biome has it, and in dry weather butterflies by day and fireflies by night.
func Ambience(d *figure.DrawList, area physics.Rect, night, rain float64) {
	for y := math.Floor(area.Min.Y/cellSize) * cellSize; y < area.Max.Y+cellSize; y += cellSize {
		for x := math.Floor(area.Min.X/cellSize-1) * cellSize; x < area.Max.X; x += cellSize {
			corner := physics.V(x, y)
			cell := d.Terrain.At(corner.Add(physics.V(cellSize/2, cellSize/2)))
			biome := d.Content.Biome(cell.Biome)
			if biome.Weather == content.Mist {
				mistCell(d, corner)
			}
			switch {
			case biome.Weather == content.NoWeather, biome.Dark > 0:
			case biome.Weather == content.Ash:
				ashCell(d, corner)
			case biome.Weather == content.Snow:
				snowCell(d, corner, rain)
			case rain > 0:
				rainCell(d, corner, rain)
			case !cell.Wet():
				insectCell(d, corner, night, biome.Butterflies)
			}
		}
	}
}

func insectCell(d *figure.DrawList, corner physics.Vec, dark float64, flowers bool) {
	const butterflies = 0.12
	rng := paint.RandAt(corner)
	t := d.Seconds*rng.Range(0.2, 0.4) + rng.Range(0, 100)
	at := paint.Upright(corner.Add(physics.V(1+0.8*math.Sin(t*0.7), 1+0.8*math.Cos(t*0.45)).Scale(cellSize / 2.0)))
	if dark > 0.5 {
		material := paint.Additive(paint.Hex(0xd8f07a)).Fade(paint.Smoothstep(0.5, 1, dark) * max(math.Sin(t*4), 0))
		d.Unlit.Draw(glow, at.Scale(0.22), material.Fade(0.6))
		d.Unlit.Draw(disc, at.Scale(0.045), material)
	} else if flowers && rng.Float() < butterflies {
		wings := at.Translate(0.3*math.Sin(t*5), 0.15*math.Sin(t*17)).ScaleXY(0.25+0.65*math.Abs(math.Sin(t*35)), 0.9)
		colour := paint.Hex(0xfff3c4).Mix(paint.Hex(0xf2a33c), rng.Float())
		d.Unlit.Draw(butterfly, wings, paint.Multiplied(colour).Fade(paint.Smoothstep(0.5, 0, d.Darkness)))
	}
}
