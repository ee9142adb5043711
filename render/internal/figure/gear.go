package figure

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

var arrow = paint.Must("fx/strike/arrow")

// Manner is the way that a weapon is moved in an attack.
type Manner uint8

// The manners.
const (
	Swung Manner = iota
	Thrust
	Drawn
)

// MannerOf returns how a player attacks with an item in hand.
func MannerOf(held core.Item) Manner {
	const spearReach = 2
	switch weapon := content.WeaponOf(held); {
	case weapon.Tool == content.Bow:
		return Drawn
	case weapon.Tool == content.NoTool || weapon.Reach > spearReach:
		return Thrust
	default:
		return Swung
	}
}

// SwingTurn is 1 if a Viking who faces that way swings clockwise on the screen, or else -1.
func SwingTurn(facing float64) float64 {
	if inProfile(facing) && math.Cos(facing) > 0 {
		return 1
	}
	return -1
}

// stroke is the weapon arm in an attack. It follows the true aim, whichever
// drawing of the body is shown. Its angles lie in the plane of that drawing.
type stroke struct {
	arm, weapon float64 // the ways that they point
	turn        float64 // 1 if the blow goes clockwise, or else -1
}

func (b Body) attacking() bool { return b.Act == core.WindingUp || b.Act == core.Striking }

func (b Body) stroke(side bool) stroke {
	aim, turn := b.Facing, -1.0
	if side {
		aim, turn = math.Atan2(math.Sin(b.Facing), math.Abs(math.Cos(b.Facing))), 1
	}
	ready, struck := b.into(0.14), 0.0
	if b.Act == core.Striking {
		ready, struck = 1, b.into(0.07)
	}
	var arm, weapon float64 // from the aim
	switch MannerOf(b.Held) {
	case Swung:
		arm, weapon = 0.9-3.4*ready+3*struck, -0.6-1.6*ready+2.75*struck
	case Thrust:
		arm, weapon = turn*(1+1.5*ready)*(1-struck), -0.6*(1-ready)
	case Drawn:
		arm = 1 - ready
	}
	return stroke{aim + turn*arm, aim + turn*weapon, turn}
}

// wield draws the weapon of an attack in a palm.
func (s *Stage) wield(b Body, palm paint.Plane, st stroke) {
	along := palm.Turn(physics.Vec{}, st.weapon-st.arm+math.Pi/2).Stretch(1, st.turn)
	s.held(b, along.Turn(physics.Vec{}, math.Pi/4))
	if MannerOf(b.Held) == Drawn && b.Act == core.WindingUp {
		s.Standing.Draw(arrow, along.Move(0.45-0.3*b.into(0.45), 0), b.Ink)
	}
}

// carry draws the item in a palm at rest, pointing away from the body.
func (s *Stage) carry(b Body, palm paint.Plane, outward float64, side bool) {
	switch {
	case MannerOf(b.Held) == Drawn:
		palm = palm.Stretch(outward, 1).Move(0.14, -0.05).Turn(physics.Vec{}, math.Pi/4)
	case b.riding():
		palm = palm.Turn(physics.Vec{}, 1.1) // it undoes the lift of the arm
	case side:
		palm = palm.Turn(physics.Vec{}, 0.2)
	default:
		palm = palm.Stretch(outward, 1).Turn(physics.Vec{}, -0.3)
	}
	s.held(b, palm)
}

// held draws the item in hand. The icon of a tool points to the upper right.
func (s *Stage) held(b Body, palm paint.Plane) {
	icon, tool := icons[b.Held], content.Item(b.Held).Weapon.Tool
	if icon == nil {
		return
	}
	size, ahead := 0.55, 0.07
	switch {
	case tool == content.Bow:
		size, ahead = 1.1, 0.03
	case tool != content.NoTool && MannerOf(b.Held) == Thrust:
		size, ahead = 1.3, 0.26
	case tool != content.NoTool || b.Held == content.Hammer:
		size, ahead = 0.95, 0.26
	}
	s.Standing.Draw(icon, palm.Move(ahead, -ahead).Scale(size/icon.Size().X), b.Ink)
}

// shieldSize is in metres.
const shieldSize = 0.72

// slingShield hangs the shield, if there is one and it is not in use, on a plane.
func (s *Stage) slingShield(b Body, p paint.Plane) {
	if icon := icons[b.Shield]; icon != nil && b.Act != core.Blocking && b.Held != b.Shield {
		s.Standing.Draw(icon, p.Scale(shieldSize/icon.Size().X), b.Ink)
	}
}

// raiseShield holds the shield, if there is one, toward the way that the body faces.
func (s *Stage) raiseShield(b Body) {
	icon := icons[b.Shield]
	if icon == nil {
		return
	}
	heading := physics.Heading(b.Facing)
	at := b.At.Add(seat(b)).Add(physics.V(heading.X*0.4, heading.Y*0.1))
	plane := paint.Upright(paint.Raise(at, 0.72)).Stretch(0.7+0.45*math.Abs(heading.Y), 1.15)
	s.Standing.Depth(b.At.Y + heading.Y*0.1 + 2*sliver)
	s.Standing.Draw(icon, plane.Scale(shieldSize/icon.Size().X), b.Ink)
}
