package effect

import (
	"math"

	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

var runes = [...]*paint.Sprite{
	paint.Must("fx/mote/rune-a"), paint.Must("fx/mote/rune-b"), paint.Must("fx/mote/rune-c"), paint.Must("fx/mote/rune-d"),
}

// runeCircle turns a ring of runes over the ground.
func (m moment) runeCircle(at physics.Vec, radius, strength float64, c paint.Color) {
	const count = 12
	ground, ink := paint.Upright(at).Stretch(radius, radius*0.6), paint.Dye(c).Fade(strength)
	m.Decal(ring, ground.Scale(1.2), ink)
	for i := range count {
		way := physics.Heading(2*math.Pi*float64(i)/count + m.t*1.5)
		m.Decal(runes[i%len(runes)], paint.Upright(ground.At(way.X, way.Y)).Scale(0.8), ink)
	}
}

// shaft is a column of light from the ground to the sky.
func (m moment) shaft(foot physics.Vec, halfWidth, strength float64) {
	const height = 9
	if m.calm {
		strength *= 0.3
	}
	upper, plane := glow.Rows(0, 0.5), paint.Upright(foot).Stretch(halfWidth, height)
	m.Air.Draw(&upper, plane.Stretch(1.5, 1), paint.Dye(figure.PortalBlue).Fade(0.55*strength))
	m.Air.Draw(&upper, plane.Stretch(0.6, 0.9), paint.Glow(figure.RuneCyan).Fade(0.8*strength))
	lower := glow.Rows(0.5, 1)
	plane = paint.Upright(foot).Stretch(halfWidth, halfWidth*0.6)
	m.Air.Draw(&lower, plane.Stretch(1.5, 1), paint.Dye(figure.PortalBlue).Fade(0.55*strength))
	m.Air.Draw(&lower, plane.Stretch(0.6, 0.9), paint.Glow(figure.RuneCyan).Fade(0.8*strength))
	m.Shine(foot, 6, figure.PortalBlue.Times(strength))
}

// bond lets light run up the stone, and the animal's spirit rise and pass into the player.
func bond(m moment) {
	const climbers, stoneHeight = 14, 2.1
	strength := paint.Ramp(0, 0.12, m.t) * paint.Ramp(1, 0.8, m.t)
	m.runeCircle(m.At, 2.7, strength, figure.RuneCyan)
	m.shaft(paint.Raise(m.At, stoneHeight), 0.8, 0.8*strength*paint.Ramp(0.22, 0.34, m.t))
	for i := range climbers {
		delay := 0.5 * float64(i) / climbers
		if t, on := m.between(delay, delay+0.4); on {
			plane := paint.Upright(m.At).Move((0.9+0.5*t)*math.Sin(float64(i)*2.4+t*2), -5*t)
			m.Air.Draw(runes[i%len(runes)], plane, paint.Dye(figure.RuneCyan).Fade(math.Sin(t*math.Pi)))
		}
	}
	m.spirit()
	if t, on := m.between(0.76, 1); on {
		chest := paint.Raise(m.who, chestHeight)
		m.flash(paint.Upright(chest).Scale(2.2), 1-t, figure.RuneCyan)
		m.ripple(m.who, 4, t, figure.RuneCyan)
		m.sparks(chest, 22, 2.6, t, paint.White)
	}
}

func (m moment) spirit() {
	const arrives, trail = 0.78, 12
	if m.t >= arrives {
		return
	}
	place := func(t float64) physics.Vec {
		flown := paint.Ramp(0.4, arrives, t)
		return paint.Raise(m.To.Lerp(m.who, flown), 1.5*paint.Ramp(0.08, 0.4, t)*(1-0.6*flown)+1.8*math.Sin(flown*math.Pi))
	}
	for i := range trail {
		behind := float64(i) / trail
		at := place(m.t - 0.14*behind).Add(physics.V(0.3*math.Sin(float64(i)*5), 0.3*math.Cos(float64(i)*3)-0.3))
		m.Air.Draw(spark, paint.Upright(at).Scale(0.7*(1-behind)), paint.Dye(figure.RuneCyan))
	}
	size := 1 + 0.25*paint.Ramp(0.08, 0.4, m.t) - paint.Ramp(0.62, arrives, m.t)
	plane := paint.Upright(place(m.t)).Stretch(math.Copysign(size, m.who.X-m.To.X), size)
	m.flash(plane.Move(0, -0.5).Scale(1.9), 0.6, figure.PortalBlue)
	ink := paint.Stain(figure.RuneCyan, 0.45).Wash(figure.RuneCyan, 0.45).Fade(0.85)
	if changed := m.t / 0.1; changed < 1 {
		ink = paint.Plain.Wash(figure.RuneCyan, 0.8*changed)
	}
	m.Spirit(m.Prefab, plane, ink)
}
