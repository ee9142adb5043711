package render

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

var (
	midnight = paint.Colour{0.32, 0.37, 0.64}
	// underground is what is left of the light where a biome is as dark as can be.
	underground = paint.Colour{0.04, 0.07, 0.21}
	overcast    = paint.Colour{0.64, 0.69, 0.8}
)

// sky is the colour of daylight through the day, by rising hour.
var sky = [...]struct {
	hour  float64
	light paint.Colour
}{
	{0, midnight},
	{clock.Dawn - 1.5, midnight},
	{clock.Dawn, paint.Colour{0.86, 0.72, 0.72}},
	{clock.Dawn + 1.5, paint.White},
	{clock.Dusk - 3, paint.White},
	{clock.Dusk - 1.4, paint.Colour{0.98, 0.87, 0.78}},
	{clock.Dusk - 0.6, paint.Colour{0.76, 0.66, 0.76}},
	{clock.Dusk, paint.Colour{0.5, 0.47, 0.7}},
	{clock.Dusk + 1, midnight},
	{24, midnight},
}

// ambient returns the light that falls everywhere at a time.
func ambient(t clock.WorldTime) paint.Colour {
	hour := t.Hour()
	for i, to := range sky[1:] {
		if from := sky[i]; hour < to.hour {
			return from.light.Mix(to.light, paint.Smoothstep(from.hour, to.hour, hour))
		}
	}
	return midnight
}

// darkness is 0 by day and 1 at night.
func darkness(t clock.WorldTime) float64 {
	return float64((1 - ambient(t)[0]) / (1 - midnight[0]))
}

// lightStrength is how much a lamp matters in some daylight: 0 at noon, and 1 from dusk on.
func lightStrength(daylight paint.Colour) float64 {
	const fullAt = 0.45 // of green, which is most of a colour's brightness
	return min(float64(1-daylight[1])/(1-fullAt), 1)
}

// carriedReach is the factor on the radius of a carried light, which must outdo a player's own.
const carriedReach = 1.5

// lightActor adds the light that a player carries. Below ground everybody who does not lurk
// has a little of their own, so that a foe and its tell can be made out beyond the lamps.
func (r *Renderer) lightActor(f *Frame, body figure.Body) {
	const chest, playerReach, creatureReach = 0.7, 5.5, 1.6
	if lamp := f.View.Content.Item(body.Light).Light; lamp != nil {
		// On top of the player's own, a strong colour would saturate one channel after another, in rings.
		r.list.Lamp(body.At, chest, carriedReach*lamp.Radius, paint.Hex(lamp.Colour).Mix(paint.White, 0.55).Times(0.7*lamp.Strength))
	}
	switch {
	case r.gloom(f) == 0, body.Act == entity.Lurking:
	case body.Prefab == entity.Player:
		r.list.Lamp(body.At, chest, playerReach, paint.Colour{0.42, 0.36, 0.36})
	default:
		r.list.Lamp(body.At, chest, creatureReach+2*f.View.Content.Radius(body.Prefab), paint.White.Times(0.36))
	}
}

// lightThing gives a little light to whatever can be used below ground, unless it passes for rock.
func (r *Renderer) lightThing(f *Frame, t *entity.Thing) {
	const height, reach = 0.4, 1.8
	kind := f.View.Content.KindOf(t)
	disguised := kind.Look != nil && kind.Look.Plan == content.PlanBlock
	if !kind.Inert() && !t.Spent && !t.Open && !disguised && r.gloom(f) > 0 {
		r.list.Light(paint.Raise(t.At, height), reach, paint.White.Times(0.35))
	}
}

// lighting multiplies a picture by a small map of its light.
type lighting struct {
	light, gain renderTarget
	vignette    paint.Batch
}

var multiply = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorZero, BlendFactorDestinationRGB: ebiten.BlendFactorSourceColor,
	BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
}

// apply dims dst to the daylight, darker toward the corners, except where there
// are lights. It empties the batch. A low-quality projection leaves the corners alone, and in
// full day skips all of it.
func (n *lighting) apply(dst *ebiten.Image, lights *paint.Batch, atlas *paint.Atlas, proj paint.Projection, daylight paint.Colour) {
	if proj.LowQuality && daylight == paint.White {
		lights.Clear()
		return
	}
	// coarseness is the number of the picture's pixels across one of the light map's.
	bounds, coarseness, filter := dst.Bounds(), 6.0, ebiten.FilterLinear
	if proj.LowQuality {
		coarseness, filter = 4, ebiten.FilterNearest
	}
	// A margin of one pixel keeps the filter from reading past the edge.
	size := bounds.Size().Div(int(coarseness)).Add(image.Pt(3, 3))
	corner := vec(bounds.Min).Sub(physics.V(coarseness, coarseness))
	light := n.light.sized(size.X, size.Y)
	whole := paint.Upright(vec(size).Scale(0.5)).ScaleXY(float64(size.X), float64(size.Y))
	if proj.LowQuality {
		n.vignette.Draw(paint.Disc, whole.Scale(2), paint.Multiplied(daylight))
	} else {
		n.vignette.Draw(paint.Disc, whole.Scale(2), paint.Multiplied(daylight).Multiply(paint.Colour{0.46, 0.52, 0.62}))
		n.vignette.Draw(paint.Disc, whole.Scale(0.76), paint.Multiplied(daylight))
	}
	n.vignette.Flush(light, atlas, paint.ScreenSpace)
	lights.Flush(light, atlas, paint.Projection{Offset: proj.Offset.Sub(corner).Scale(1.0 / coarseness), Scale: proj.Scale / coarseness, LowQuality: proj.LowQuality})

	options := ebiten.DrawImageOptions{Blend: multiply, Filter: filter}
	options.GeoM.Scale(coarseness, coarseness)
	options.GeoM.Translate(corner.X, corner.Y)
	dst.DrawImage(light, &options)
}

// expose multiplies dst by 2 to a power from -1 to 1. It brightens a day less than the dark, or the day would burn out.
func (n *lighting) expose(dst *ebiten.Image, stops, darkness float64) {
	const byDay = 0.3
	if stops == 0 {
		return
	}
	stops = min(stops, stops*(byDay+(1-byDay)*darkness))
	gain, options := math.Exp2(min(max(stops, -1), 1)), ebiten.DrawImageOptions{Blend: multiply}
	if gain > 1 { // no colour is above 1, so the rest of the gain is added
		gain, options.Blend.BlendFactorSourceRGB, options.Blend.BlendFactorDestinationRGB = gain-1, ebiten.BlendFactorDestinationColor, ebiten.BlendFactorOne
	}
	grey := n.gain.sized(1, 1)
	grey.Fill(color.Gray{Y: uint8(gain * math.MaxUint8)})
	options.GeoM.Scale(float64(dst.Bounds().Dx()), float64(dst.Bounds().Dy()))
	options.GeoM.Translate(float64(dst.Bounds().Min.X), float64(dst.Bounds().Min.Y))
	dst.DrawImage(grey, &options)
}
