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

// portalEye is the height of the middle of a portal's opening.
const portalEye = 1.2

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

func doorOpen(m moment) {
	eye := paint.Raise(m.At, portalEye)
	m.runeCircle(m.At, 2*out(m.t), 1-m.t*m.t, figure.RuneCyan)
	m.flash(paint.Upright(eye).Stretch(2.2, 4), paint.Ramp(0, 0.08, m.t)*paint.Ramp(0.7, 0.1, m.t), figure.PortalBlue)
	m.ripple(m.At, 4, m.t, figure.RuneCyan)
	m.sparks(eye, 24, 3, m.t, figure.RuneCyan)
}

func doorClose(m moment) {
	eye := paint.Upright(paint.Raise(m.At, portalEye))
	m.flash(eye.Stretch(2.2*(1-out(m.t))+0.1, 2.4+m.t), 1-m.t, figure.PortalBlue.Mix(paint.White, 0.4))
	m.sparks(eye.Origin, 18, 2.2, 1-m.t, figure.RuneCyan)
	m.ripple(m.At, 2, m.t, figure.PortalBlue)
}

func travel(m moment) {
	column := paint.Upright(paint.Raise(m.At, chestHeight+m.t))
	m.flash(column.Stretch(1.6*(1-m.t), 2+2*m.t), 1-m.t, figure.RuneCyan)
	m.ripple(m.At, 2.2, m.t, paint.White)
	m.sparks(column.Origin, 14, 1.7, m.t, paint.White)
}

// bond lets light run up the stone, and the animal's spirit rise and pass into the player.
func bond(m moment) {
	const climbers = 10
	strength := paint.Ramp(0, 0.12, m.t) * paint.Ramp(1, 0.8, m.t)
	m.runeCircle(m.At, 2.2, strength, figure.RuneCyan)
	m.flash(paint.Upright(paint.Raise(m.At, 2.6*paint.Ramp(0, 0.35, m.t))).Stretch(1.2, 2.4), 0.45*strength, figure.RuneCyan)
	for i := range climbers {
		delay := 0.5 * float64(i) / climbers
		if t, on := m.between(delay, delay+0.4); on {
			plane := paint.Upright(m.At).Move(0.5*math.Sin(float64(i)*2.4+t*2), -3.6*t)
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
		return paint.Raise(m.To.Lerp(m.who, flown), 1.3*paint.Ramp(0.05, 0.4, t)*(1-0.5*flown)+math.Sin(flown*math.Pi))
	}
	for i := range trail {
		behind := float64(i) / trail
		at := place(m.t - 0.14*behind).Add(physics.V(0.3*math.Sin(float64(i)*5), 0.3*math.Cos(float64(i)*3)-0.3))
		m.Air.Draw(spark, paint.Upright(at).Scale(0.7*(1-behind)), paint.Dye(figure.RuneCyan))
	}
	size := 1 - 0.75*paint.Ramp(0.62, arrives, m.t)
	plane := paint.Upright(place(m.t)).Stretch(math.Copysign(size, m.who.X-m.To.X), size)
	m.flash(plane.Move(0, -0.5).Scale(1.9), 0.6, figure.PortalBlue)
	m.Spirit(m.Prefab, plane, paint.Stain(figure.RuneCyan, 0.45).Wash(figure.RuneCyan, 0.45).Fade(0.85))
}

func summon(m moment) {
	green := paint.Hex(0x9be27a)
	m.runeCircle(m.At, 3.5, math.Sin(m.t*math.Pi), green)
	m.flash(paint.Upright(paint.Raise(m.At, 2)).Stretch(3, 6), 0.7*math.Sin(m.t*math.Pi), green)
	m.ripple(m.At, 9, m.t, green)
	m.cloud(3.5, 18)
}
