package effect

import (
	"math"

	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

// runeCircle turns a ring of runes over the ground.
func (c drawContext) runeCircle(at physics.Vec, radius, strength float64, colour paint.Colour) {
	c.RuneCircle(at, radius, 12, c.t*1.5, paint.Multiplied(colour).Fade(strength))
}

// lightBeam is a column of light from the ground to the sky.
func (c drawContext) lightBeam(foot physics.Vec, halfWidth, strength float64) {
	const height = 9
	if c.reducedFlashing {
		strength *= 0.3
	}
	upper, xf := glow.Rows(0, 0.5), paint.Upright(foot).ScaleXY(halfWidth, height)
	c.Unlit.Draw(&upper, xf.ScaleXY(1.5, 1), paint.Multiplied(figure.PortalBlue).Fade(0.55*strength))
	c.Unlit.Draw(&upper, xf.ScaleXY(0.6, 0.9), paint.Additive(figure.RuneCyan).Fade(0.8*strength))
	lower := glow.Rows(0.5, 1)
	xf = paint.Upright(foot).ScaleXY(halfWidth, halfWidth*0.6)
	c.Unlit.Draw(&lower, xf.ScaleXY(1.5, 1), paint.Multiplied(figure.PortalBlue).Fade(0.55*strength))
	c.Unlit.Draw(&lower, xf.ScaleXY(0.6, 0.9), paint.Additive(figure.RuneCyan).Fade(0.8*strength))
	c.MagicLight(foot, 0, 6, figure.PortalBlue.Times(strength))
}

// bond lets light run up the stone, and the animal's spirit rise and pass into the player.
func bond(c drawContext) {
	const climbers, stoneHeight = 14, 2.1
	strength := paint.Smoothstep(0, 0.12, c.t) * paint.Smoothstep(1, 0.8, c.t)
	c.runeCircle(c.At, 2.7, strength, figure.RuneCyan)
	c.lightBeam(paint.Raise(c.At, stoneHeight), 0.8, 0.8*strength*paint.Smoothstep(0.22, 0.34, c.t))
	for i := range climbers {
		delay := 0.5 * float64(i) / climbers
		if t, on := c.phase(delay, delay+0.4); on {
			xf := paint.Upright(c.At).Translate((0.9+0.5*t)*math.Sin(float64(i)*2.4+t*2), -5*t)
			c.Unlit.Draw(figure.Runes[i%len(figure.Runes)], xf, paint.Multiplied(figure.RuneCyan).Fade(math.Sin(t*math.Pi)))
		}
	}
	c.spirit()
	if t, on := c.phase(0.76, 1); on {
		chest := paint.Raise(c.who, chestHeight)
		c.flash(paint.Upright(chest).Scale(2.2), 1-t, figure.RuneCyan)
		c.ripple(c.who, 4, t, figure.RuneCyan)
		c.sparks(chest, 22, 2.6, t, paint.White)
	}
}

func (c drawContext) spirit() {
	const arrives, trail = 0.78, 12
	if c.t >= arrives {
		return
	}
	place := func(t float64) physics.Vec {
		travelled := paint.Smoothstep(0.4, arrives, t)
		return paint.Raise(c.To.Lerp(c.who, travelled), 1.5*paint.Smoothstep(0.08, 0.4, t)*(1-0.6*travelled)+1.8*math.Sin(travelled*math.Pi))
	}
	for i := range trail {
		behind := float64(i) / trail
		at := place(c.t - 0.14*behind).Add(physics.V(0.3*math.Sin(float64(i)*5), 0.3*math.Cos(float64(i)*3)-0.3))
		c.Unlit.Draw(spark, paint.Upright(at).Scale(0.7*(1-behind)), paint.Multiplied(figure.RuneCyan))
	}
	size := 1 + 0.25*paint.Smoothstep(0.08, 0.4, c.t) - paint.Smoothstep(0.62, arrives, c.t)
	xf := paint.Upright(place(c.t)).ScaleXY(math.Copysign(size, c.who.X-c.To.X), size)
	c.flash(xf.Translate(0, -0.5).Scale(1.9), 0.6, figure.PortalBlue)
	material := paint.Recoloured(figure.RuneCyan, 0.45).BlendTo(figure.RuneCyan, 0.45).Fade(0.85)
	if changed := c.t / 0.1; changed < 1 {
		material = paint.Plain.BlendTo(figure.RuneCyan, 0.8*changed)
	}
	c.Spirit(c.Prefab, c.Coat, xf, material)
}

// returningSpirit runs a turn round the player, and fades.
func returningSpirit(c drawContext) {
	const goldenAngle = 2.4
	way := physics.Heading(goldenAngle*c.Size + 2.6*c.t)
	at := paint.Raise(c.who.Add(physics.V(3*way.X, 1.8*way.Y)), 0.3+0.8*c.t)
	strength := paint.Smoothstep(0.1, 0.3, c.t) * paint.Smoothstep(1, 0.7, c.t)
	xf := paint.Upright(at).ScaleXY(math.Copysign(1, -way.Y), 1)
	c.flash(xf.Translate(0, -0.5).Scale(1.5), 0.4*strength, figure.PortalBlue)
	c.Spirit(c.Prefab, c.Coat, xf, paint.Plain.BlendTo(figure.RuneCyan, 0.5).Fade(0.6*strength))
}
