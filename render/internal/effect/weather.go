package effect

import (
	"math"

	"hearthbond/gameplay/clock"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

var wisp = paint.MustFind("fx/mist")

// RainIntensity returns how hard it rains at a time, from 0 to 1. A day has at most
// one shower, of a few hours, and a world's first day has none.
func RainIntensity(t clock.WorldTime) float64 {
	const wetDays, gathers = 0.5, 0.5
	day := t / clock.Day
	rng := paint.Rand(day << 4)
	if day == 0 || rng.Float() >= wetDays {
		return 0
	}
	begins := rng.Range(0, 19)
	ends := begins + rng.Range(2.5, 5)
	return paint.Smoothstep(0, gathers, t.Hour()-begins) * paint.Smoothstep(0, gathers, ends-t.Hour())
}

// rainCell draws rain in a cell, and splash where it lands.
func rainCell(d *figure.DrawList, corner physics.Vec, rain float64) {
	const drops, falls, height, slant = 16, 0.6, 4.5, 0.22 // falls is a fraction of a drop's life
	material := paint.Multiplied(paint.Hex(0xd5e6f2)).Fade(0.55 - 0.25*d.Darkness)
	for i := range int(drops * rain) {
		rng := paint.RandAt(corner.Add(physics.V(float64(i)/drops, 0)))
		lives, age := math.Modf(d.Seconds*rng.Range(1.4, 1.9) + rng.Float())
		rng += paint.Rand(lives)
		at := corner.Add(physics.V(rng.Float(), rng.Float()).Scale(cellSize))
		if d.Roofs.Reveals(at) {
			continue
		}
		if age < falls {
			// A drop that lands south of a room would seem to fall inside it on its way.
			if drop := paint.Upright(at).Shear(-slant).Translate(0, height*(age/falls-1)-0.4); !d.Roofs.Reveals(drop.Origin) {
				d.Unlit.Draw(disc, drop.ScaleXY(0.022, 0.42), material)
			}
			continue
		}
		spread, reach := (age-falls)/(1-falls), 0.2
		if d.Terrain.At(at).Wet() {
			reach = 0.5
		}
		d.Decal(ring, paint.Upright(at).ScaleXY(1, 0.5).Scale(reach*easeOut(spread)), paint.Plain.Fade(0.8*(1-spread)))
	}
}

// snowCell draws snow in a cell. When it rains below, it is a blizzard here.
func snowCell(d *figure.DrawList, corner physics.Vec, rain float64) {
	const flakes, inBlizzard, fall = 9, 26, 4
	rng := paint.RandAt(corner)
	for range flakes + int(inBlizzard*rain) {
		_, age := math.Modf(d.Seconds*rng.Range(0.2, 0.32) + rng.Float())
		at := corner.Add(physics.V(rng.Float()*cellSize+age*(1.6+3*rain)+0.15*math.Sin(age*11), rng.Float()*cellSize-fall*(1-age)))
		if size := rng.Range(0.05, 0.1); !d.Roofs.Reveals(at) {
			d.Unlit.Draw(disc, paint.Upright(at).Scale(size), paint.Plain.Fade(math.Sin(age*math.Pi)*(1-0.5*d.Darkness)))
		}
	}
}

// mistCell draws a bank of mist that gathers, drifts east and thins. It lies among the
// figures, so that trunks and legs stand in it.
func mistCell(d *figure.DrawList, corner physics.Vec) {
	const drift = 3
	rng := paint.RandAt(corner)
	lives, age := math.Modf(d.Seconds*rng.Range(0.04, 0.07) + rng.Float())
	rng += paint.Rand(lives)
	at := corner.Add(physics.V(rng.Float()*cellSize+(age-0.5)*drift, rng.Float()*cellSize))
	if !d.Roofs.Reveals(at) {
		material := paint.Multiplied(paint.Hex(0xc4d2c0)).Fade(0.42 * math.Sin(age*math.Pi)).Translucent()
		d.Standing.SetDepth(at.Y + 1)
		d.Standing.Draw(wisp, paint.Upright(at).ScaleXY(math.Copysign(rng.Range(2.6, 3.8), rng.Float()-0.5), rng.Range(1.8, 2.8)), material)
	}
}

// ashCell draws the ash that falls in a cell, and the embers that rise through it.
func ashCell(d *figure.DrawList, corner physics.Vec) {
	const flakes, embers, height = 10, 2, 3
	rng := paint.RandAt(corner)
	d.Standing.SetDepth(figure.SkyDepth)
	for i := range flakes + embers {
		_, age := math.Modf(d.Seconds*rng.Range(0.12, 0.22) + rng.Float())
		at := corner.Add(physics.V(rng.Float()*cellSize+1.4*age+0.3*math.Sin(age*9+float64(i)), rng.Float()*cellSize))
		size, strength := rng.Range(0.7, 1.3), math.Sin(age*math.Pi)
		if i < flakes {
			if at = paint.Raise(at, height*(1-age)); !d.Roofs.Reveals(at) {
				xf := paint.OnGround(at, age*8*size).ScaleXY(0.42*size, 0.3*size*math.Cos(age*14))
				d.Standing.Draw(puff, xf, paint.Multiplied(paint.Hex(0xd0cac4).Times(size*0.85)).Fade(0.85*strength))
			}
		} else if at = paint.Raise(at, height*age); !d.Roofs.Reveals(at) {
			strength *= 0.75 + 0.25*math.Sin(age*70)
			d.Unlit.Draw(glow, paint.Upright(at).Scale(0.26*size), paint.Additive(paint.Hex(0xff5a18)).Fade(0.7*strength))
			d.Unlit.Draw(disc, paint.Upright(at).Scale(0.05*size), paint.Multiplied(paint.Hex(0xffc060)).Fade(strength))
		}
	}
}

// Clouds adds shadows that drift east. They are drawn into the light map, where they cost
// almost nothing, so call it before any light is added.
func Clouds(d *figure.DrawList, area physics.Rect) {
	const spacing, speed = 34, 0.55
	drift := d.Seconds * speed
	for y := math.Floor(area.Min.Y/spacing-1) * spacing; y < area.Max.Y+spacing/2; y += spacing {
		for x := math.Floor((area.Min.X-drift)/spacing-1) * spacing; x+drift < area.Max.X+spacing/2; x += spacing {
			rng := paint.RandAt(physics.V(x, y))
			at := physics.V(x+drift+rng.Float()*spacing, y+rng.Float()*spacing)
			xf := paint.OnGround(at, rng.Range(-0.4, 0.4)).ScaleXY(rng.Range(8, 14), rng.Range(4, 7))
			d.Lights.Draw(disc, xf, paint.Multiplied(paint.Hex(0x101840)).Fade(0.13*(1-d.Darkness)))
		}
	}
}
