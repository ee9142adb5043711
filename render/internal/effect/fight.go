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
	root = paint.MustFind("fx/strike/root")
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

func summon(c drawContext) {
	strength, colour := math.Sin(c.t*math.Pi), figure.RuneCyan
	if kind := c.Content.Creature(c.Prefab); kind != nil && kind.Look.Glow != nil {
		colour = paint.Hex(kind.Look.Glow.Colour)
	}
	c.runeCircle(c.At, 3.5, strength, colour)
	c.flash(paint.Upright(paint.Raise(c.At, 1)).ScaleXY(3, 5), 0.4*strength, colour)
	c.ripple(c.At, 9, c.t, colour)
	c.dustRing(3.5, 18)
}

func slash(c drawContext) {
	chest, material := paint.Raise(c.who, chestHeight*0.8), paint.Plain.Fade(0.7*(1-c.t))
	switch c.AttackStyleOf(c.held) {
	case figure.Swung:
		sweep := 0.9 * (easeOut(c.t) - 0.5) * figure.SwingDirection(c.facing)
		c.Unlit.Draw(arc, paint.OnGround(chest, c.facing+sweep).Scale(1.5+0.3*c.t), material)
	case figure.Thrust:
		reach := c.Content.WeaponOf(c.held).Reach
		c.Unlit.Draw(arc, paint.OnGround(chest, c.facing).Translate((reach-1.1)*easeOut(c.t), 0).ScaleXY(1.3, 0.35), material)
	case figure.Drawn:
	}
}

// projectile flies at a size, and draws a streak of colour behind it.
func projectile(name string, size float64, streak paint.Colour) func(drawContext) {
	sprite := paint.MustFind(name)
	return func(c drawContext) {
		at := c.At.Lerp(c.To, c.t)
		xf := paint.OnGround(paint.Raise(at, chestHeight), c.To.Sub(c.At).Angle()).Scale(size)
		c.Decal(disc, paint.OnGround(at, xf.X.Angle()).ScaleXY(0.5*size, 0.08*size), paint.Multiplied(paint.Colour{}).Fade(0.25))
		c.Unlit.Draw(glow, xf.Translate(-0.5, 0).ScaleXY(1.4, 0.25*size), paint.Multiplied(streak).Fade(0.6))
		c.Unlit.Draw(sprite, xf, paint.Plain)
	}
}

// telegraph marks exactly the ground that will be struck, and fills as the blow nears.
func telegraph(c drawContext) {
	red, area := paint.Multiplied(paint.Hex(0xf0482f)), paint.Upright(c.At).Scale(c.Size)
	c.Decal(disc, area.Scale(1.08), red.Fade(0.16))
	c.Decal(disc, area.Scale(1.08*c.t), red.Fade(0.4))
	c.Decal(ring, area, red.Fade(0.85))
	c.Light(c.At, c.Size*2, paint.Hex(0xa03020))
}

func stomp(c drawContext) {
	c.Decal(ring, paint.Upright(c.At).Scale(c.Size*easeOut(c.t)), paint.Plain.Fade(1-c.t))
	c.dustRing(c.Size, 22)
}

func roots(c drawContext) {
	rng := paint.RandAt(c.At)
	c.dustRing(c.Size, 6)
	for range 7 {
		at := c.At.Add(physics.Heading(rng.Float() * 2 * math.Pi).Scale(c.Size * math.Sqrt(rng.Float()) * 0.9))
		grown := easeOut(min(c.t*7, 1)) * paint.Smoothstep(1, 0.75, c.t) * rng.Range(1, 1.7)
		c.Standing.SetDepth(at.Y)
		c.Standing.Draw(root, paint.Upright(at).ScaleXY(math.Copysign(1.3, rng.Float()-0.5), grown), paint.Plain)
	}
}

func isTree(kind *content.ThingKind) bool {
	return kind.Look != nil && kind.Look.Plan == content.PlanTree
}
