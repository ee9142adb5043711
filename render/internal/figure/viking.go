package figure

import (
	"math"

	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

var (
	vikingParts = [...][]*paint.Sprite{fromSide: paint.Parts("viking/side"), fromFront: paint.Parts("viking/front"), fromBehind: paint.Parts("viking/back")}
	snore       = paint.MustFind("fx/mote/snore")
)

// Heights on the Viking, in metres above the feet.
const (
	hipHeight   = 0.4
	handHeight  = 0.49
	waterHeight = 0.78
)

// vikingPose is the angles of the joints, clockwise as seen from the side and
// facing east, and how far the trunk has sunk toward the feet.
type vikingPose struct {
	leftLeg, rightLeg, leftArm, rightArm, lean, cape, sink float64
}

func (d *DrawList) player(b Body) {
	if b.Act == entity.Sleeping {
		d.sleepingPlayer(b)
		return
	}
	b = d.whirled(b)
	feet, depth := b.facing(b.At.Add(d.seatOffset(b))), b.At.Y
	switch {
	case b.Carrier != nil:
		depth += depthBias
	case b.Act == entity.Swimming:
		d.waterRings(paint.Upright(b.At).ScaleXY(0.5, 0.22), 0.8)
		feet = feet.Translate(0, waterHeight+0.04*math.Sin(d.Seconds*3))
	case b.Act == entity.Downed:
		d.roundShadow(b.At, 0.9)
		d.helpSign(b)
		fallen := b.easeIn(0.25)
		feet = feet.Translate(0.7*fallen, -0.2*fallen).Rotate(physics.Vec{}, -math.Pi/2*fallen)
	case b.Act == entity.Dodging:
		d.roundShadow(b.At, 0.5)
		d.dustTrail(b, 1.2)
		feet = feet.Scale(0.85).Rotate(physics.V(0, -0.7), 2*math.Pi*min(b.elapsed/0.36, 1))
	default:
		d.roundShadow(b.At, 0.55)
		d.dustTrail(b, 0.9)
	}
	d.Lamp(b.At, 0.7, 5.5, paint.Colour{0.5, 0.42, 0.25})
	d.Standing.SetDepth(depth)
	d.viking(b, feet)
	if b.fishing() {
		d.float(b)
	}
}

// sleepingPlayer lies on a bed, under its blanket, with their feet the way that they face.
func (d *DrawList) sleepingPlayer(b Body) {
	const bedHeight, toFeet, pillowShare, snores = 0.3, 0.66, 0.3, 3
	bed := paint.OnGround(paint.Raise(b.At, bedHeight), b.Facing-math.Pi/2)
	d.Standing.SetDepth(b.At.Y + depthBias)
	d.viking(b, bed.Translate(0, toFeet))
	if b.Bed != nil {
		if kind := d.drawnKind(b.Bed); kind.Look.Box != nil {
			blanket := d.Atlas.Sprite(kind.Look.Box.Top).Rows(pillowShare, 1)
			d.Standing.Draw(&blanket, bed, paint.Plain.WithTint(d.Atlas.Tint(kind.Tint, kind.Look.Main())))
		}
	}
	for i := range snores {
		_, age := math.Modf(d.Seconds*0.35 + float64(i)/snores)
		xf := paint.Upright(bed.Apply(0, -toFeet)).Translate(0.3+0.5*age+0.08*math.Sin(age*9), -0.3-1.1*age)
		d.Unlit.Draw(snore, xf.Scale(0.4+0.6*age), paint.Plain.Fade(math.Sin(age*math.Pi)))
	}
}

// vikingView returns the side from which a body is drawn.
func (d *DrawList) vikingView(b Body) aspect {
	switch {
	case b.Act == entity.Sleeping || b.Act == entity.Calling && b.Carrier == nil:
		return fromFront
	case d.riding(b) || b.Act == entity.Dodging || b.Act == entity.Downed || inProfile(b.Facing):
		return fromSide
	case math.Sin(b.Facing) > 0:
		return fromFront
	default:
		return fromBehind
	}
}

func inProfile(facing float64) bool {
	const squarely = 0.8
	return math.Abs(math.Sin(facing)) < squarely
}

// riding reports whether a body sits on an animal.
func (d *DrawList) riding(b Body) bool {
	if b.Carrier == nil {
		return false
	}
	kind := d.Content.Creature(b.Carrier.Prefab)
	return kind != nil && kind.Look.Plan.Jointed()
}

func (d *DrawList) vikingPose(b Body) vikingPose {
	if b.Carrier != nil {
		b.intensity = 0
	}
	swing := b.swing()
	pose := vikingPose{
		leftLeg: swing * 0.55, rightLeg: -swing * 0.55, leftArm: -swing * 0.5, rightArm: swing * 0.5,
		lean: 0.3 * max(b.intensity-1.15, 0), cape: b.intensity * (0.2 + 0.08*math.Sin(2*b.phase)),
		sink: 0.012*math.Sin(d.Seconds*2.4) - 0.045*b.bounce(),
	}
	switch {
	case d.riding(b):
		pose.leftLeg, pose.rightLeg, pose.leftArm, pose.rightArm = -1.2, -0.7, -1.1, -0.9
	case b.Hauling:
		pose.leftArm, pose.rightArm, pose.lean = 0.7, 0.7, 0.25*b.intensity
	case b.fishing():
		pose.rightArm = -0.75 - 0.2*b.Tug
	}
	if d.holdsLightUp(b) {
		pose.leftArm = -1.35 + 0.1*swing
	}
	switch b.Act {
	case entity.Crouching:
		pose.sink, pose.lean = pose.sink+0.2, 0.25
	case entity.Swimming:
		pose.leftArm, pose.rightArm, pose.lean = -1.8+0.4*math.Sin(d.Seconds*5), -1.8-0.4*math.Sin(d.Seconds*5), 0.1
	case entity.Blocking:
		pose.leftArm, pose.sink = -1.2, pose.sink+0.06
		if b.Shield == "" {
			pose.leftArm, pose.rightArm = -2.2, -1.7
		}
	case entity.Eating:
		pose.rightArm = (-1.7 + 0.2*math.Sin(d.Seconds*14)) * b.easeIn(0.15)
	case entity.Calling:
		pose.leftArm, pose.rightArm = -2.4*b.easeIn(0.15), -2.4*b.easeIn(0.15)
	case entity.WindingUp, entity.Striking, entity.WindingUpSecond, entity.StrikingSecond:
		d.attackStance(b, &pose)
	case entity.Downed:
		pose = vikingPose{leftLeg: -0.45, rightLeg: 0.1, leftArm: 0.2, rightArm: (-1.7 + 0.3*math.Sin(d.Seconds*5)) * b.easeIn(0.8), cape: -0.2}
	case entity.Reeling:
		pose.lean = -0.3
	default:
	}
	return pose
}

// viking draws the parts at the current depth.
func (d *DrawList) viking(b Body, feet paint.Transform) {
	seen := d.vikingView(b)
	pose, worn, side := d.vikingPose(b), d.outfitOf(b, seen), seen == fromSide
	if !side {
		pose.lean, pose.cape = 0, 0.05*b.swing()
		if b.Act == entity.Eating || b.Act == entity.Blocking {
			pose.leftArm, pose.rightArm = -pose.leftArm, -pose.rightArm
		}
		if feet.X.Cross(feet.Y) < 0 {
			feet = feet.ScaleXY(-1, 1)
		}
	}
	trunk := feet.Translate(0, pose.sink).Rotate(physics.V(0, -hipHeight), pose.lean)
	// A busy arm passes in front of the head, unless the back is turned.
	armOnTop := (b.attacking() || b.Act == entity.Eating || b.Act == entity.Blocking || b.Act == entity.Downed) && (side || math.Sin(b.Facing) > 0)
	for _, late := range [...]bool{false, true} {
		for _, part := range vikingParts[seen] {
			if late == (armOnTop && ofRightArm(part)) {
				d.vikingPart(b, &worn, part, d.partTransform(&pose, b, part, feet, trunk, side))
			}
		}
	}
	if b.Act == entity.Blocking {
		d.raisedShield(b)
	}
}

func ofArm(part *paint.Sprite) bool {
	return ofRightArm(part) || part.Name == "sleeve-left" || part.Name == "hand-left"
}

func ofRightArm(part *paint.Sprite) bool {
	return part.Name == "sleeve-right" || part.Name == "hand-right"
}

// vikingPart draws a part, with whatever covers it and whatever it holds.
func (d *DrawList) vikingPart(b Body, worn *outfit, part *paint.Sprite, xf paint.Transform) {
	side, x := worn.seen == fromSide, (part.Bounds.Min.X+part.Bounds.Max.X)/2
	hand, showGear := xf.Translate(x, -handHeight), b.Act != entity.Sleeping && b.Act != entity.Swimming
	switch {
	case !showGear || b.Act == entity.Downed:
	case part.Name == "hand-left" && d.holdsLightUp(b):
		d.raisedLight(b, hand.Origin)
	case part.Name != "hand-right":
	case b.attacking():
		d.attackWeapon(b, hand, d.attackPose(b, side))
	case side:
		d.idleWeapon(b, hand, 1, side)
	default:
		d.idleWeapon(b, hand, math.Copysign(1, x), side)
	}
	d.dressedPart(b, worn, part, xf)
	if showGear && part.Name == "mantle" {
		d.beltGear(b, xf, worn.seen)
	}
	// A shield is carried where this drawing shows it: on the arm or on the back.
	switch front := worn.seen == fromFront; {
	case !showGear:
	case front && part.Name == "hand-left" && !d.holdsLightUp(b):
		d.stowedShield(b, hand.Translate(0, -0.1).ScaleXY(0.75, 0.9))
	case side && part.Name == "mantle":
		d.stowedShield(b, xf.Translate(-0.3, -0.7).ScaleXY(0.55, 0.9))
	case !front && part.Name == "mantle":
		d.stowedShield(b, xf.Translate(0, -0.7).Scale(0.85))
	}
}

// partTransform returns the transform of a part. Seen from the front or back, a limb that
// swings toward the camera is shortened or lifted instead of turned.
func (d *DrawList) partTransform(p *vikingPose, b Body, part *paint.Sprite, feet, trunk paint.Transform, side bool) paint.Transform {
	if b.attacking() && ofRightArm(part) {
		return trunk.Rotate(part.Pivot, d.attackPose(b, side).arm-math.Pi/2)
	}
	leg := func(angle float64) paint.Transform {
		if side {
			return feet.Rotate(part.Pivot, angle)
		}
		return feet.Translate(0, 0.17*min(angle, 0))
	}
	arm := func(angle float64) paint.Transform {
		if side {
			return trunk.Rotate(part.Pivot, angle)
		}
		// Past an ordinary stride, an arm rises outward, or inward toward the mouth.
		outward := (0.1 + max(-angle-0.8, 0)*1.3 - max(angle-0.8, 0)*1.8) * math.Copysign(1, -part.Pivot.X)
		return trunk.Translate(0, 0.07*math.Sin(angle)).Rotate(part.Pivot, outward)
	}
	switch part.Name {
	case "leg-left":
		return leg(p.leftLeg)
	case "leg-right":
		return leg(p.rightLeg)
	case "sleeve-left", "hand-left":
		return arm(p.leftArm)
	case "sleeve-right", "hand-right":
		return arm(p.rightArm)
	case "cape":
		return trunk.Rotate(part.Pivot, p.cape)
	default:
		return trunk
	}
}
