package effect

import (
	"math"

	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

var (
	glow  = paint.Glow
	disc  = paint.Disc
	ring  = paint.MustFind("fx/ring")
	spark = paint.MustFind("fx/mote/spark")
	puff  = paint.MustFind("fx/mote/puff")
	chip  = paint.MustFind("fx/mote/square")
	heart = paint.MustFind("fx/mote/heart")
)

// chestHeight is where effects on a body happen.
const chestHeight = 0.8

// easeOut rises quickly from 0 and settles at 1.
func easeOut(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }

// phase returns the effect's progress through a part of its life, and whether it is in that part.
func (c drawContext) phase(from, to float64) (float64, bool) {
	return (c.t - from) / (to - from), c.t >= from && c.t < to
}

// sparks fly out from a point to a radius, as t goes from 0 to 1.
func (c drawContext) sparks(at physics.Vec, count int, radius, t float64, colour paint.Colour) {
	rng := paint.RandAt(c.At)
	for range count {
		travelled := physics.Heading(rng.Float() * 2 * math.Pi).Scale(radius * rng.Range(0.4, 1) * easeOut(t))
		c.Unlit.Draw(spark, paint.Upright(at.Add(travelled)).Scale(rng.Range(0.5, 1)*(1-t)), paint.Multiplied(colour))
	}
}

// ripple spreads over the ground to a radius, as t goes from 0 to 1.
func (c drawContext) ripple(at physics.Vec, radius, t float64, colour paint.Colour) {
	c.Unlit.Draw(ring, paint.Upright(at).ScaleXY(1, 0.55).Scale(radius*easeOut(t)), paint.Multiplied(colour).Fade((1-t)*(1-t)))
}

// flash adds a glow and a light round a point.
func (c drawContext) flash(p paint.Transform, strength float64, colour paint.Colour) {
	if c.reducedFlashing {
		strength *= 0.3
	}
	c.Unlit.Draw(glow, p, paint.Additive(colour).Fade(strength))
	c.Light(p.Origin, 6, colour.Times(strength))
}

func sparkle(rgb uint32, count int) func(drawContext) {
	return func(c drawContext) { c.sparks(paint.Raise(c.At, chestHeight), count, 0.9, c.t, paint.Hex(rgb)) }
}

func chips(rgb uint32) func(drawContext) {
	return func(c drawContext) {
		rng := paint.RandAt(c.At)
		for range 7 {
			at := c.At.Add(physics.V(rng.Range(-1.1, 1.1), rng.Range(0, 0.7)).Scale(c.t))
			height := chestHeight*(1-c.t) + rng.Range(1, 3)*c.t*(1-c.t)
			xf := paint.Upright(paint.Raise(at, height)).Rotate(physics.Vec{}, c.t*rng.Range(-9, 9)).ScaleXY(0.36, 0.2)
			c.Unlit.Draw(chip, xf, paint.Multiplied(paint.Hex(rgb)).Fade(paint.Smoothstep(1, 0.7, c.t)))
		}
	}
}

func dust(radius float64) func(drawContext) {
	return func(c drawContext) { c.dustRing(radius, 10) }
}

func (c drawContext) dustRing(radius float64, puffs int) {
	rng := paint.RandAt(c.At)
	for i := range puffs {
		direction := physics.Heading(2 * math.Pi * (float64(i) + rng.Float()) / float64(puffs)).Scale(radius * easeOut(c.t))
		at := c.At.Add(physics.V(direction.X, direction.Y*0.7))
		c.Standing.SetDepth(at.Y)
		xf := paint.Upright(paint.Raise(at, 0.2+c.t*rng.Range(0.1, 0.8))).Scale(rng.Range(1.3, 2.2) * (1 - c.t*c.t))
		c.Standing.Draw(puff, xf, paint.Multiplied(paint.Hex(0xddd2b8)).Fade(0.8*(1-c.t)))
	}
}

func hearts(count int) func(drawContext) {
	return func(c drawContext) {
		rng := paint.RandAt(c.At)
		for i := range count {
			delay, aside := 0.4*float64(i)/float64(count), rng.Range(0.3, 0.8)*float64(i%3-1)
			if t, on := c.phase(delay, delay+0.6); on {
				xf := paint.Upright(c.who).Translate(aside+0.1*math.Sin(t*7), -0.9-1.1*t).Scale(paint.Smoothstep(0, 0.2, t))
				c.Unlit.Draw(heart, xf, paint.Plain.Fade(paint.Smoothstep(1, 0.7, t)))
			}
		}
	}
}

func tamed(c drawContext) {
	gold := paint.Hex(0xffd75e)
	hearts(8)(c)
	c.ripple(c.who, 2.4, c.t, gold)
	c.sparks(paint.Raise(c.who, chestHeight), 14, 1.9, c.t, gold)
}

// motes drift up from round the feet of a body.
func (c drawContext) motes(feet physics.Vec, count int, colour paint.Colour) {
	rng := paint.RandAt(c.At)
	for range count {
		xf := paint.Upright(feet).Translate(rng.Range(-0.55, 0.55), -rng.Range(0.2, 1.1)-rng.Range(0.5, 1.2)*c.t)
		c.Unlit.Draw(spark, xf.Scale(rng.Range(0.4, 0.8)*math.Sin(math.Pi*c.t)), paint.Multiplied(colour))
	}
}

// blessing is a gain that comes over a player.
func blessing(rgb uint32) func(drawContext) {
	return func(c drawContext) {
		c.ripple(c.who, 1.6, c.t, paint.Hex(rgb))
		c.motes(c.who, 12, paint.Hex(rgb))
	}
}

func whistle(c drawContext) {
	c.ripple(c.who, 6, c.t, paint.White)
	c.ripple(c.who, 3.5, c.t, paint.White)
}

// deny is a red ripple round whoever was refused. The HUD puts the sign over their head.
func deny(c drawContext) { c.ripple(c.who, 1.3, c.t, paint.Hex(0xf0563f)) }
