package effect

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

var (
	arc  = paint.MustFind("fx/strike/slash")
	leaf = paint.MustFind("fx/mote/leaf")
)

// fell lets a tree topple over its stump. Anything else gives way in dust alone.
func fell(c drawContext) {
	c.dustRing(1.7, 10)
	if c.thing != nil && isTree(c.Content.KindOf(c.thing)) {
		c.thing.Spent = false
		fallen := min(c.t/0.7, 1)
		c.Thing(figure.Prop{Thing: c.thing, Material: paint.Plain.Fade(paint.Smoothstep(1, 0.7, c.t)), Shake: math.Pi / 2 * fallen * fallen})
		if t, on := c.phase(0.6, 1); on {
			c.leaves(c.At.Add(physics.V(2.8, 0)), t)
		}
	}
}

// leaves are thrown up round a point, and flutter down.
func (c drawContext) leaves(at physics.Vec, t float64) {
	rng := paint.RandAt(c.At)
	for range 16 {
		travelled := physics.Heading(rng.Float() * 2 * math.Pi).Scale(rng.Range(1, 2.4) * (0.5 + 0.5*easeOut(t)))
		xf := paint.Upright(paint.Raise(at.Add(travelled), 2*t*(1-t))).Rotate(physics.Vec{}, rng.Range(-6, 6)*(1+t))
		c.Unlit.Draw(leaf, xf, paint.Multiplied(paint.Hex(0x5f9440).Mix(paint.Hex(0xb8b648), rng.Float())).Fade(paint.Smoothstep(1, 0.6, t)))
	}
}

// death lets a creature drop, and sink away in dust.
func death(c drawContext) {
	c.dustRing(0.9+c.Content.Radius(c.Prefab), 10)
	if c.Prefab == entity.Player {
		return
	}
	*c.scratchActor = entity.Actor{Profile: entity.Profile{Prefab: c.Prefab}, At: c.At, Act: entity.Downed}
	material := paint.Plain.BlendTo(paint.White, paint.Smoothstep(0.25, 0, c.t)).Desaturate(c.t).Fade(paint.Smoothstep(1, 0.5, c.t))
	c.Actor(figure.Body{Actor: c.scratchActor, Material: material, Buried: 0.5 * c.t * c.t})
}

// glowColour is the colour of the magic of the cue's creature.
func (c drawContext) glowColour() paint.Colour {
	if kind := c.Content.Creature(c.Prefab); kind != nil && kind.Look.Glow != nil {
		return paint.Hex(kind.Look.Glow.Colour)
	}
	return figure.RuneCyan
}

// summon is as large as what it brings.
func summon(c drawContext) {
	strength, colour, size := math.Sin(c.t*math.Pi), c.glowColour(), min(0.4+2.6*c.Content.Radius(c.Prefab), 3.5)
	c.runeCircle(c.At, size, strength, colour)
	c.flash(paint.Upright(paint.Raise(c.At, 0.3*size)).ScaleXY(0.85*size, 1.4*size), 0.4*strength, colour)
	c.ripple(c.At, 2.6*size, c.t, colour)
	c.dustRing(size, 4+int(4*size))
}

// newPhase is a roar that spreads from a creature in waves.
func newPhase(c drawContext) {
	const waves = 3
	colour, chest := c.glowColour(), paint.Raise(c.who, 1.6*c.Content.Radius(c.Prefab))
	for i := range waves {
		if t, on := c.phase(0.18*float64(i), 0.18*float64(i)+0.6); on {
			figure.Circle(chest, 1+9*easeOut(t), 0.5*(1-t)).Draw(&c.Unlit, paint.Multiplied(colour.Mix(paint.White, 0.4)).Fade(0.7*(1-t)))
		}
	}
	c.flash(paint.Upright(chest).Scale(4), 0.6*(1-c.t)*(1-c.t), colour)
	c.sparks(chest, 26, 6, c.t, colour)
	c.dustRing(5, 20)
}

// slash traces the very ground that an attack reaches.
func slash(c drawContext) {
	reach, half := c.radius+c.attack.Reach, c.attack.Arc*math.Pi/360
	material := paint.Multiplied(paint.White.Mix(harmColours[c.attack.Harm], 0.7)).Fade(0.75 * (1 - c.t*c.t))
	waist, turn := paint.Raise(c.who, chestHeight*0.6), figure.SwingDirection(c.facing)
	switch c.style {
	case figure.Swung, figure.Whirled, figure.Smashed:
		from := c.facing - turn*half
		head, tail := 0.35+0.65*easeOut(min(2*c.t, 1)), c.t*c.t
		sweep := figure.Arc{Centre: waist, Radius: reach, From: from + 2*turn*half*tail, To: from + 2*turn*half*head, Width: 0.3 * reach, Tapered: true}
		sweep.Draw(&c.Unlit, material.Fade(0.45))
		sweep.Width *= 0.35
		sweep.Draw(&c.Unlit, material)
	case figure.Thrust:
		c.Unlit.Draw(arc, paint.OnGround(waist, c.facing).Translate((reach-1.25)*easeOut(c.t), 0).ScaleXY(1.3, 0.35), material)
		ahead := physics.Heading(c.facing)
		figure.Stroke(&c.Unlit, waist.Add(ahead.Scale(reach*(0.3+0.6*c.t))), waist.Add(ahead.Scale(reach*(0.4+0.55*easeOut(c.t)))), 0.09, material)
	case figure.Drawn:
	}
	if c.style == figure.Smashed {
		c.At = c.who.Add(physics.Heading(c.facing).Scale(0.7 * reach * max(math.Cos(half), 0)))
		spread := reach - c.At.Dist(c.who)
		c.ripple(c.At, spread, c.t, paint.White)
		c.dustRing(0.8*spread, 3+int(3*spread))
	}
}

// projectile flies at a size, and draws a streak of colour behind it.
func projectile(name string, size float64, streak paint.Colour) func(drawContext) {
	sprite := paint.MustFind(name)
	return func(c drawContext) {
		at := c.At.Lerp(c.To, c.t)
		xf := paint.OnGround(paint.Raise(at, chestHeight), c.To.Sub(c.At).Angle()).Scale(size)
		c.Decal(disc, paint.OnGround(at, xf.X.Angle()).ScaleXY(0.5*size, 0.08*size), paint.Multiplied(paint.Colour{}).Fade(0.25))
		trail := min(at.Dist(c.At)/3, 1)
		c.Unlit.Draw(glow, xf.ScaleXY(trail, 1).Translate(-0.5, 0).ScaleXY(1.4, 0.25*size), paint.Multiplied(streak).Fade(0.6))
		c.Unlit.Draw(sprite, xf, paint.Plain)
		c.Light(at, 1.8, streak.Times(0.5))
	}
}

func isTree(kind *content.ThingKind) bool {
	return kind.Look != nil && kind.Look.Plan == content.PlanTree
}
