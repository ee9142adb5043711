package figure

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

var arrow = paint.MustFind("fx/strike/arrow")

// AttackStyle is the way that a weapon is moved in an attack.
type AttackStyle uint8

// The attack styles.
const (
	Swung AttackStyle = iota
	Thrust
	Drawn
)

// AttackStyleOf returns how a player attacks with an item in hand.
func (d *DrawList) AttackStyleOf(held entity.Item) AttackStyle {
	const spearReach = 2
	switch weapon := d.Content.WeaponOf(held); {
	case weapon.Tool == content.Bow:
		return Drawn
	case weapon.Tool == content.NoTool || weapon.Reach > spearReach:
		return Thrust
	default:
		return Swung
	}
}

// SwingDirection is 1 if a Viking who faces that way swings clockwise on the screen, or else -1.
func SwingDirection(facing float64) float64 {
	if inProfile(facing) && math.Cos(facing) > 0 {
		return 1
	}
	return -1
}

// attackPose is the weapon arm in an attack. It follows the true aim, whichever
// drawing of the body is shown. Its angles lie in the transform of that drawing.
type attackPose struct {
	arm, weapon float64 // the ways that they point
	turn        float64 // 1 if the blow goes clockwise, or else -1
}

func (b Body) attacking() bool { return b.Act == entity.WindingUp || b.Act == entity.Striking }

func (d *DrawList) attackPose(b Body, side bool) attackPose {
	aim, turn := b.Facing, -1.0
	if side {
		aim, turn = math.Atan2(math.Sin(b.Facing), math.Abs(math.Cos(b.Facing))), 1
	}
	ready, struck := b.easeIn(0.14), 0.0
	if b.Act == entity.Striking {
		ready, struck = 1, b.easeIn(0.07)
	}
	var arm, weapon float64 // from the aim
	switch d.AttackStyleOf(b.Held) {
	case Swung:
		arm, weapon = 0.9-3.4*ready+3*struck, -0.6-1.6*ready+2.75*struck
	case Thrust:
		arm, weapon = turn*(1+1.5*ready)*(1-struck), -0.6*(1-ready)
	case Drawn:
		arm = 1 - ready
	}
	return attackPose{aim + turn*arm, aim + turn*weapon, turn}
}

// attackWeapon draws the weapon of an attack in a palm.
func (d *DrawList) attackWeapon(b Body, hand paint.Transform, st attackPose) {
	along := hand.Rotate(physics.Vec{}, st.weapon-st.arm+math.Pi/2).ScaleXY(1, st.turn)
	d.heldItem(b, along.Rotate(physics.Vec{}, math.Pi/4))
	if d.AttackStyleOf(b.Held) == Drawn && b.Act == entity.WindingUp {
		d.Standing.Draw(arrow, along.Translate(0.45-0.3*b.easeIn(0.45), 0), b.Material)
	}
}

// idleWeapon draws the item in a palm at rest, pointing away from the body.
func (d *DrawList) idleWeapon(b Body, hand paint.Transform, outward float64, side bool) {
	switch {
	case d.AttackStyleOf(b.Held) == Drawn:
		hand = hand.ScaleXY(outward, 1).Translate(0.14, -0.05).Rotate(physics.Vec{}, math.Pi/4)
	case d.riding(b):
		hand = hand.Rotate(physics.Vec{}, 1.1) // it undoes the lift of the arm
	case side:
		hand = hand.Rotate(physics.Vec{}, 0.2)
	default:
		hand = hand.ScaleXY(outward, 1).Rotate(physics.Vec{}, -0.3)
	}
	d.heldItem(b, hand)
}

// heldItem draws the item in hand. The icon of a tool points to the upper right.
func (d *DrawList) heldItem(b Body, hand paint.Transform) {
	tool := d.Content.WeaponOf(b.Held).Tool
	size, ahead := 0.55, 0.07
	switch {
	case tool == content.Bow:
		size, ahead = 1.1, 0.03
	case tool != content.NoTool && d.AttackStyleOf(b.Held) == Thrust:
		size, ahead = 1.3, 0.26
	case tool != content.NoTool || d.Content.Item(b.Held).Hammer:
		size, ahead = 0.95, 0.26
	}
	d.Icon(&d.Standing, b.Held, hand.Translate(ahead, -ahead), size, b.Material)
}

// shieldSize is in metres.
const shieldSize = 0.72

// stowedShield hangs the shield, if there is one and it is not in use, under a transform.
func (d *DrawList) stowedShield(b Body, p paint.Transform) {
	if b.Act != entity.Blocking && b.Held != b.Shield {
		d.Icon(&d.Standing, b.Shield, p, shieldSize, b.Material)
	}
}

// raisedShield holds the shield, if there is one, toward the way that the body faces.
func (d *DrawList) raisedShield(b Body) {
	if b.Shield == "" {
		return
	}
	heading := physics.Heading(b.Facing)
	at := b.At.Add(d.seatOffset(b)).Add(physics.V(heading.X*0.4, heading.Y*0.1))
	xf := paint.Upright(paint.Raise(at, 0.72)).ScaleXY(0.7+0.45*math.Abs(heading.Y), 1.15)
	d.Standing.SetDepth(b.At.Y + heading.Y*0.1 + 2*depthBias)
	d.Icon(&d.Standing, b.Shield, xf, shieldSize, b.Material)
}
