package effect

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

var (
	arc  = paint.Must("fx/strike/slash")
	leaf = paint.Must("fx/mote/leaf")
	root = paint.Must("fx/strike/root")
)

// fell lets a tree topple over its stump. Anything else gives way in dust alone.
func fell(m moment) {
	m.cloud(1.7, 10)
	if m.thing != nil && content.KindOf(m.thing).Tool == content.Axe {
		m.thing.Spent = false
		fallen := min(m.t/0.7, 1)
		m.Thing(figure.Prop{Thing: m.thing, Ink: paint.Plain.Fade(paint.Ramp(1, 0.7, m.t)), Shake: math.Pi / 2 * fallen * fallen})
		if t, on := m.between(0.6, 1); on {
			m.leaves(m.At.Add(physics.V(2.8, 0)), t)
		}
	}
}

// leaves are thrown up round a point, and flutter down.
func (m moment) leaves(at physics.Vec, t float64) {
	dice := paint.DiceAt(m.At)
	for range 16 {
		flown := physics.Heading(dice.Roll() * 2 * math.Pi).Scale(dice.Between(1, 2.4) * (0.5 + 0.5*out(t)))
		plane := paint.Upright(paint.Raise(at.Add(flown), 2*t*(1-t))).Turn(physics.Vec{}, dice.Between(-6, 6)*(1+t))
		m.Air.Draw(leaf, plane, paint.Dye(paint.Hex(0x5f9440).Mix(paint.Hex(0xb8b648), dice.Roll())).Fade(paint.Ramp(1, 0.6, t)))
	}
}

// death lets a creature drop, and sink away in dust.
func death(m moment) {
	m.cloud(0.9+content.Radius(m.Prefab), 10)
	if m.Prefab == content.Player {
		return
	}
	*m.spare = core.Actor{Profile: core.Profile{Prefab: m.Prefab}, At: m.At, Act: core.Downed}
	ink := paint.Plain.Wash(paint.White, paint.Ramp(0.25, 0, m.t)).Drain(m.t).Fade(paint.Ramp(1, 0.5, m.t))
	m.Actor(figure.Body{Actor: m.spare, Ink: ink, Buried: 0.5 * m.t * m.t})
}

func summon(m moment) {
	strength := math.Sin(m.t * math.Pi)
	m.runeCircle(m.At, 3.5, strength, figure.ElderGreen)
	m.flash(paint.Upright(paint.Raise(m.At, 1)).Stretch(3, 5), 0.4*strength, figure.ElderGreen)
	m.ripple(m.At, 9, m.t, figure.ElderGreen)
	m.cloud(3.5, 18)
}

func slash(m moment) {
	chest, ink := paint.Raise(m.who, chestHeight*0.8), paint.Plain.Fade(0.7*(1-m.t))
	switch figure.MannerOf(m.held) {
	case figure.Swung:
		sweep := 0.9 * (out(m.t) - 0.5) * figure.SwingTurn(m.facing)
		m.Air.Draw(arc, paint.Lying(chest, m.facing+sweep).Scale(1.5+0.3*m.t), ink)
	case figure.Thrust:
		reach := content.WeaponOf(m.held).Reach
		m.Air.Draw(arc, paint.Lying(chest, m.facing).Move((reach-1.1)*out(m.t), 0).Stretch(1.3, 0.35), ink)
	case figure.Drawn:
	}
}

// missile flies at a size, and draws a streak of colour behind it.
func missile(name string, size float64, streak paint.Color) func(moment) {
	sprite := paint.Must(name)
	return func(m moment) {
		at := m.At.Lerp(m.To, m.t)
		plane := paint.Lying(paint.Raise(at, chestHeight), m.To.Sub(m.At).Angle()).Scale(size)
		m.Decal(disc, paint.Lying(at, plane.X.Angle()).Stretch(0.5*size, 0.08*size), paint.Dye(paint.Color{}).Fade(0.25))
		m.Air.Draw(glow, plane.Move(-0.5, 0).Stretch(1.4, 0.25*size), paint.Dye(streak).Fade(0.6))
		m.Air.Draw(sprite, plane, paint.Plain)
	}
}

// warning marks exactly the ground that will be struck, and fills as the blow nears.
func warning(m moment) {
	red, area := paint.Dye(paint.Hex(0xf0482f)), paint.Upright(m.At).Scale(m.Size)
	m.Decal(disc, area.Scale(1.08), red.Fade(0.16))
	m.Decal(disc, area.Scale(1.08*m.t), red.Fade(0.4))
	m.Decal(ring, area, red.Fade(0.85))
	m.Light(m.At, m.Size*2, paint.Hex(0xa03020))
}

func stomp(m moment) {
	m.Decal(ring, paint.Upright(m.At).Scale(m.Size*out(m.t)), paint.Plain.Fade(1-m.t))
	m.cloud(m.Size, 22)
}

func roots(m moment) {
	dice := paint.DiceAt(m.At)
	m.cloud(m.Size, 6)
	for range 7 {
		at := m.At.Add(physics.Heading(dice.Roll() * 2 * math.Pi).Scale(m.Size * math.Sqrt(dice.Roll()) * 0.9))
		grown := out(min(m.t*7, 1)) * paint.Ramp(1, 0.75, m.t) * dice.Between(1, 1.7)
		m.Standing.Depth(at.Y)
		m.Standing.Draw(root, paint.Upright(at).Stretch(math.Copysign(1.3, dice.Roll()-0.5), grown), paint.Plain)
	}
}
