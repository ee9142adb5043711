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
	Smashed // from overhead
	Whirled // all the way round
)

// StyleOf returns how a player makes an attack.
func StyleOf(attack content.Weapon) AttackStyle {
	const narrow, allRound = 70, 300
	switch {
	case attack.Tool == content.Bow:
		return Drawn
	case attack.Staggers:
		return Smashed
	case attack.Arc >= allRound:
		return Whirled
	case attack.Tool == content.NoTool || attack.Arc <= narrow:
		return Thrust
	default:
		return Swung
	}
}

// IsSecond reports whether an act is part of a weapon's second attack.
func IsSecond(act entity.Act) bool {
	return act == entity.WindingUpSecond || act == entity.StrikingSecond
}

// attackOf returns the attack that a player is making, or else their first.
func (d *DrawList) attackOf(b Body) content.Weapon {
	return d.Content.AttackOf(b.Held, IsSecond(b.Act))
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

func (b Body) attacking() bool {
	return b.Act == entity.WindingUp || b.Act == entity.WindingUpSecond || strikes(b.Act)
}

// progress returns how far, from 0 to 1, an attack has been readied, and then struck.
func (b Body) progress(attack content.Weapon) (ready, struck float64) {
	if strikes(b.Act) {
		return 1, b.easeIn(0.07)
	}
	return b.easeIn(0.7 * attack.WindUp.Seconds()), 0
}

func (d *DrawList) attackPose(b Body, side bool) attackPose {
	aim, turn := b.Facing, -1.0
	if side {
		aim, turn = math.Atan2(math.Sin(b.Facing), math.Abs(math.Cos(b.Facing))), 1
	}
	attack := d.attackOf(b)
	ready, struck := b.progress(attack)
	// through passes from an angle at rest, by that of the wind-up, to that of the blow's end.
	through := func(rest, back, end float64) float64 { return rest + (back-rest)*ready + (end-back)*struck }
	var arm, weapon float64 // from the aim
	switch half := min(attack.Arc*math.Pi/360, 1.7); StyleOf(attack) {
	case Swung:
		arm, weapon = through(0.9, -1.3-half, half-0.6), through(-0.6, -1.1-half, half-0.5)
	case Smashed:
		arm, weapon = through(0.9, -2.1, 0.1), through(-0.6, -2.45, 0.15)
	case Whirled:
		arm, weapon = through(0.9, -2.8, 0), through(-0.6, -3, -0.3)
	case Thrust:
		arm, weapon = turn*through(1, 2.5, 0), through(-0.6, 0, 0)
	case Drawn:
		arm = 1 - ready
	}
	return attackPose{aim + turn*arm, aim + turn*weapon, turn}
}

// attackStance throws a Viking's weight into an attack.
func (d *DrawList) attackStance(b Body, pose *vikingPose) {
	attack := d.attackOf(b)
	ready, struck := b.progress(attack)
	lunge := min(max(attack.Lunge, -2), 2)
	stride := 0.22 + 0.13*struck + 0.15*math.Abs(lunge)
	pose.leftLeg, pose.rightLeg = pose.leftLeg-stride, pose.rightLeg+stride
	follow := [...]float64{Swung: 0.2, Thrust: 0.08, Drawn: -0.06, Smashed: 0.36, Whirled: 0}[StyleOf(attack)]
	pose.lean, pose.cape = -0.12*ready*(1-struck)+follow*struck+0.14*lunge, pose.cape+0.3*struck
	if StyleOf(attack) == Smashed {
		pose.sink += -0.06*ready + 0.17*struck
	}
}

// whirled returns a body turned as far as a whirling blow has carried it.
func (d *DrawList) whirled(b Body) Body {
	const seconds = 0.2
	if strikes(b.Act) && StyleOf(d.attackOf(b)) == Whirled {
		b.Facing += 2 * math.Pi * SwingDirection(b.Facing) * min(b.elapsed/seconds, 1)
		b.west = math.Cos(b.Facing) < 0
	}
	return b
}

// attackWeapon draws the weapon of an attack in a palm.
func (d *DrawList) attackWeapon(b Body, hand paint.Transform, st attackPose) {
	const fan = 0.2 // radians between nocked arrows
	along := hand.Rotate(physics.Vec{}, st.weapon-st.arm+math.Pi/2).ScaleXY(1, st.turn)
	d.heldItem(b, along.Rotate(physics.Vec{}, math.Pi/4))
	if attack := d.attackOf(b); StyleOf(attack) == Drawn && !strikes(b.Act) {
		for i := range attack.Shots {
			nocked := along.Translate(0.45-0.3*b.easeIn(attack.WindUp.Seconds()), 0)
			d.Standing.Draw(arrow, nocked.Rotate(physics.V(-0.45, 0), fan*(float64(i)-float64(attack.Shots-1)/2)), b.Material)
		}
	}
}

// idleWeapon draws the item in a palm at rest, pointing away from the body.
func (d *DrawList) idleWeapon(b Body, hand paint.Transform, outward float64, side bool) {
	switch {
	case d.Content.WeaponOf(b.Held).Tool == content.Bow:
		hand = hand.ScaleXY(outward, 1).Translate(0.14, -0.05).Rotate(physics.Vec{}, math.Pi/4)
	case d.riding(b) || b.fishing() && side:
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
	weapon, kind := d.Content.WeaponOf(b.Held), d.Content.Item(b.Held)
	size, ahead := 0.55, 0.07
	switch {
	case weapon.Tool == content.Bow:
		size, ahead = 1.1, 0.03
	case kind.Rod:
		size, ahead = 1.3, 0.42
	case weapon.Tool != content.NoTool && StyleOf(weapon) == Thrust:
		size, ahead = 1.3, 0.26
	case weapon.Tool != content.NoTool && StyleOf(weapon) == Smashed:
		size, ahead = 1.15, 0.32
	case weapon.Tool != content.NoTool || kind.Hammer:
		size, ahead = 0.95, 0.26
	}
	middle := hand.Translate(ahead, -ahead)
	d.Icon(&d.Standing, b.Held, middle, size, b.Material)
	if kind.Rod && b.fishing() {
		d.fishingLine(b, middle.Apply(0.38*size, -0.43*size))
	}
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
