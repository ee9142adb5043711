package effect

import (
	"math"

	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

var (
	glow  = paint.Must("fx/soft/glow")
	disc  = paint.Must("fx/soft/shadow")
	ring  = paint.Must("fx/soft/ring")
	spark = paint.Must("fx/mote/spark")
	puff  = paint.Must("fx/mote/puff")
	chip  = paint.Must("fx/mote/square")
	heart = paint.Must("fx/mote/heart")
)

// chestHeight is where effects on a body happen.
const chestHeight = 0.8

// out rises quickly from 0 and settles at 1.
func out(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }

// between returns the effect's progress through a part of its life, and whether it is in that part.
func (m moment) between(from, to float64) (float64, bool) {
	return (m.t - from) / (to - from), m.t >= from && m.t < to
}

// sparks fly out from a point to a radius, as t goes from 0 to 1.
func (m moment) sparks(at physics.Vec, count int, radius, t float64, c paint.Color) {
	dice := paint.DiceAt(m.At)
	for range count {
		flown := physics.Heading(dice.Roll() * 2 * math.Pi).Scale(radius * dice.Between(0.4, 1) * out(t))
		m.Air.Draw(spark, paint.Upright(at.Add(flown)).Scale(dice.Between(0.5, 1)*(1-t)), paint.Dye(c))
	}
}

// ripple spreads over the ground to a radius, as t goes from 0 to 1.
func (m moment) ripple(at physics.Vec, radius, t float64, c paint.Color) {
	m.Air.Draw(ring, paint.Upright(at).Stretch(1, 0.55).Scale(radius*out(t)), paint.Dye(c).Fade((1-t)*(1-t)))
}

// flash lights the air and the night round a point.
func (m moment) flash(p paint.Plane, strength float64, c paint.Color) {
	if m.calm {
		strength *= 0.3
	}
	m.Air.Draw(glow, p, paint.Glow(c).Fade(strength))
	m.Light(p.Origin, 6, c.Times(strength))
}

func glitter(rgb uint32, count int) func(moment) {
	return func(m moment) { m.sparks(paint.Raise(m.At, chestHeight), count, 0.9, m.t, paint.Hex(rgb)) }
}

func chips(rgb uint32) func(moment) {
	return func(m moment) {
		dice := paint.DiceAt(m.At)
		for range 7 {
			at := m.At.Add(physics.V(dice.Between(-1.1, 1.1), dice.Between(0, 0.7)).Scale(m.t))
			height := chestHeight*(1-m.t) + dice.Between(1, 3)*m.t*(1-m.t)
			plane := paint.Upright(paint.Raise(at, height)).Turn(physics.Vec{}, m.t*dice.Between(-9, 9)).Stretch(0.36, 0.2)
			m.Air.Draw(chip, plane, paint.Dye(paint.Hex(rgb)).Fade(paint.Ramp(1, 0.7, m.t)))
		}
	}
}

func dust(radius float64) func(moment) {
	return func(m moment) { m.cloud(radius, 10) }
}

func (m moment) cloud(radius float64, puffs int) {
	dice := paint.DiceAt(m.At)
	for i := range puffs {
		way := physics.Heading(2 * math.Pi * (float64(i) + dice.Roll()) / float64(puffs)).Scale(radius * out(m.t))
		at := m.At.Add(physics.V(way.X, way.Y*0.7))
		m.Standing.Depth(at.Y)
		plane := paint.Upright(paint.Raise(at, 0.2+m.t*dice.Between(0.1, 0.8))).Scale(dice.Between(1.3, 2.2) * (1 - m.t*m.t))
		m.Standing.Draw(puff, plane, paint.Dye(paint.Hex(0xddd2b8)).Fade(0.8*(1-m.t)))
	}
}

func hearts(count int) func(moment) {
	return func(m moment) {
		dice := paint.DiceAt(m.At)
		for i := range count {
			delay, aside := 0.4*float64(i)/float64(count), dice.Between(0.3, 0.8)*float64(i%3-1)
			if t, on := m.between(delay, delay+0.6); on {
				plane := paint.Upright(m.who).Move(aside+0.1*math.Sin(t*7), -0.9-1.1*t).Scale(paint.Ramp(0, 0.2, t))
				m.Air.Draw(heart, plane, paint.Plain.Fade(paint.Ramp(1, 0.7, t)))
			}
		}
	}
}

func tamed(m moment) {
	gold := paint.Hex(0xffd75e)
	hearts(8)(m)
	m.ripple(m.who, 2.4, m.t, gold)
	m.sparks(paint.Raise(m.who, chestHeight), 14, 1.9, m.t, gold)
}

func whistle(m moment) {
	m.ripple(m.who, 6, m.t, paint.White)
	m.ripple(m.who, 3.5, m.t, paint.White)
}

// deny is a red ripple round whoever was refused. The HUD puts the sign over their head.
func deny(m moment) { m.ripple(m.who, 1.3, m.t, paint.Hex(0xf0563f)) }
