package effect

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

var (
	arc  = paint.Must("fx/strike/slash")
	root = paint.Must("fx/strike/root")
)

// fell lets a tree topple over its stump. Anything else gives way in dust alone.
func fell(m moment) {
	m.cloud(1.7, 10)
	if m.thing != nil && content.KindOf(m.thing).Tool == content.Axe {
		m.thing.Spent = false
		fallen := min(m.t/0.7, 1)
		m.Thing(figure.Prop{Thing: m.thing, Ink: paint.Plain.Fade(paint.Ramp(1, 0.7, m.t)), Shake: math.Pi / 2 * fallen * fallen})
	}
}

func slash(m moment) {
	if content.Item(m.held).Weapon.Tool == content.Bow {
		return
	}
	plane := paint.Lying(paint.Raise(m.who, chestHeight*0.7), m.facing+0.9*(out(m.t)-0.5)).Scale(1.2 + 0.3*m.t)
	m.Air.Draw(arc, plane, paint.Plain.Fade(0.7*(1-m.t)))
}

func missile(name string) func(moment) {
	sprite := paint.Must(name)
	return func(m moment) {
		at := m.At.Lerp(m.To, m.t)
		m.Standing.Depth(at.Y)
		m.Standing.Draw(sprite, paint.Lying(paint.Raise(at, chestHeight), m.To.Sub(m.At).Angle()), paint.Plain)
	}
}

// warning marks exactly the ground that will be struck, and fills as the blow nears.
func warning(m moment) {
	red, area := paint.Dye(paint.Hex(0xf0482f)), paint.Upright(m.At).Scale(m.Size)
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
	for range 7 {
		at := m.At.Add(physics.Heading(dice.Roll() * 2 * math.Pi).Scale(m.Size * math.Sqrt(dice.Roll()) * 0.9))
		grown := out(min(m.t*7, 1)) * paint.Ramp(1, 0.75, m.t) * dice.Between(0.8, 1.3)
		m.Standing.Depth(at.Y)
		m.Standing.Draw(root, paint.Upright(at).Stretch(math.Copysign(1, dice.Roll()-0.5), grown), paint.Plain)
	}
}
