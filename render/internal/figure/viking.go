package figure

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

var (
	vikingFront = paint.Parts("viking/front")
	vikingBack  = paint.Parts("viking/back")
	vikingSide  = paint.Parts("viking/side")
	roundShield = paint.Must("piece/vehicle/shield")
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
	leftLeg, rightLeg, leftArm, rightArm, wrist, lean, cape, sink float64
}

func (s *Stage) player(b Body) {
	if b.Act == core.Sleeping {
		s.sleeper(b)
		return
	}
	feet, depth := b.facing(b.At.Add(seat(b))), b.At.Y
	switch {
	case b.Carrier != nil:
		depth += sliver
	case b.Act == core.Swimming:
		s.wake(paint.Upright(b.At).Stretch(0.5, 0.22), 0.8)
		feet = feet.Move(0, waterHeight+0.04*math.Sin(s.Seconds*3))
	case b.Act == core.Downed:
		s.shadeUnder(b.At, 0.9)
		feet = feet.Move(0.7, -0.2).Turn(physics.Vec{}, -math.Pi/2)
	case b.Act == core.Dodging:
		s.shadeUnder(b.At, 0.5)
		feet = feet.Scale(0.85).Turn(physics.V(0, -0.7), 2*math.Pi*min(b.acting/0.38, 1))
	default:
		s.shadeUnder(b.At, 0.55)
	}
	s.Light(paint.Raise(b.At, 0.7), 5.5, paint.Color{0.5, 0.42, 0.25})
	s.Standing.Depth(depth)
	s.viking(b, feet)
}

// sleeper lies on a bed, under its blanket, with their feet the way that they face.
func (s *Stage) sleeper(b Body) {
	const bedHeight, toFeet, pillowShare = 0.3, 0.72, 0.3
	bed := paint.Lying(paint.Raise(b.At, bedHeight), b.Facing-math.Pi/2)
	blanket := bedBox.top.Rows(pillowShare, 1)
	s.Standing.Depth(b.At.Y + sliver)
	s.viking(b, bed.Move(0, toFeet))
	s.Standing.Draw(&blanket, bed, paint.Plain)
}

// vikingView returns the drawing for the way that a body faces, and whether it is the side.
func vikingView(b Body) (parts []*paint.Sprite, side bool) {
	const squarely = 0.8
	south := math.Sin(b.Facing)
	switch {
	case b.Act == core.Sleeping:
		return vikingFront, false
	case b.riding() || b.Act == core.Dodging || b.Act == core.Downed || math.Abs(south) < squarely:
		return vikingSide, true
	case south > 0:
		return vikingFront, false
	default:
		return vikingBack, false
	}
}

func (b Body) riding() bool { return b.Carrier != nil && rigs[b.Carrier.Prefab] != nil }

func (s *Stage) vikingPose(b Body) vikingPose {
	if b.Carrier != nil {
		b.effort = 0
	}
	swing := b.swing()
	pose := vikingPose{
		leftLeg: swing * 0.55, rightLeg: -swing * 0.55, leftArm: -swing * 0.5, rightArm: swing * 0.5,
		lean: 0.3 * max(b.effort-1.15, 0), cape: b.effort * (0.2 + 0.08*math.Sin(2*b.phase)),
		sink: 0.012*math.Sin(s.Seconds*2.4) - 0.045*b.bounce(),
	}
	if b.riding() {
		pose.leftLeg, pose.rightLeg, pose.leftArm, pose.rightArm = -1.2, -0.7, -1.1, -0.9
	}
	switch b.Act {
	case core.Crouching:
		pose.sink, pose.lean = pose.sink+0.2, 0.25
	case core.Swimming:
		pose.leftArm, pose.rightArm, pose.lean = -1.7+0.5*math.Sin(s.Seconds*5), -1.7-0.5*math.Sin(s.Seconds*5), 0.1
	case core.Blocking:
		pose.leftArm, pose.sink = -1.2, pose.sink+0.06
	case core.Eating:
		pose.rightArm = (-2 + 0.2*math.Sin(s.Seconds*14)) * b.into(0.15)
	case core.WindingUp:
		pose.rightArm, pose.lean = -2.7*b.into(0.15), -0.12*b.into(0.15)
	case core.Striking:
		t := b.into(0.09)
		pose.rightArm, pose.wrist, pose.lean = -2.7+1.9*t, 1.5*t, 0.22*t
	case core.Reeling:
		pose.lean = -0.3
	default:
	}
	return pose
}

// viking draws the parts at the current depth.
func (s *Stage) viking(b Body, feet paint.Plane) {
	parts, side := vikingView(b)
	pose := s.vikingPose(b)
	if !side {
		pose.lean, pose.cape = 0, 0.05*b.swing()
		if b.Act == core.Eating {
			pose.rightArm *= -1
		}
		if feet.X.Cross(feet.Y) < 0 {
			feet = feet.Stretch(-1, 1)
		}
	}
	trunk := feet.Move(0, pose.sink).Turn(physics.V(0, -hipHeight), pose.lean)
	for _, part := range parts {
		dye, has := dress(part.Name, b.Looks)
		if !has {
			continue
		}
		plane, shown := pose.place(part, feet, trunk, side), *part
		if b.Act == core.Swimming {
			shown = part.Above(-waterHeight)
		} else if part.Name == "hand-right" && b.Act != core.Sleeping {
			s.held(b, grip(part, plane, side).Turn(physics.Vec{}, pose.wrist))
		}
		s.Standing.Draw(&shown, plane, b.Ink.Shade(dye))
	}
	if b.Act == core.Blocking {
		s.shield(b)
	}
}

// place returns the plane of a part. Seen from the front or back, a limb that
// swings toward the camera is shortened or lifted instead of turned.
func (p *vikingPose) place(part *paint.Sprite, feet, trunk paint.Plane, side bool) paint.Plane {
	leg := func(angle float64) paint.Plane {
		if side {
			return feet.Turn(part.Pivot, angle)
		}
		return feet.Move(0, 0.17*min(angle, 0))
	}
	arm := func(angle float64) paint.Plane {
		if side {
			return trunk.Turn(part.Pivot, angle)
		}
		// Past an ordinary stride, an arm rises outward, or inward toward the mouth.
		outward := (0.1 + max(-angle-0.8, 0)*1.3 - max(angle-0.8, 0)*1.8) * math.Copysign(1, -part.Pivot.X)
		return trunk.Move(0, 0.07*math.Sin(angle)).Turn(part.Pivot, outward)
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
		return trunk.Turn(part.Pivot, p.cape)
	default:
		return trunk
	}
}

// grip returns the plane of the palm, with its right side pointing away from the body.
func grip(hand *paint.Sprite, arm paint.Plane, side bool) paint.Plane {
	x := (hand.Bounds.Min.X + hand.Bounds.Max.X) / 2
	palm := arm.Move(x, -handHeight)
	if side {
		return palm.Turn(physics.Vec{}, 0.2)
	}
	return palm.Stretch(math.Copysign(1, x), 1).Turn(physics.Vec{}, -0.3)
}

// held draws the item in hand. A tool's icon has its grip at the lower left.
func (s *Stage) held(b Body, palm paint.Plane) {
	const toolSize, otherSize, handle = 0.95, 0.55, 0.24
	icon := icons[b.Held]
	if icon == nil {
		return
	}
	plane := palm.Move(0.08, -0.05).Scale(otherSize / icon.Size().X)
	if tool := content.Item(b.Held).Weapon.Tool; b.Held == content.Hammer || tool != content.NoTool && tool != content.Bow {
		plane = palm.Move(handle, -handle).Scale(toolSize / icon.Size().X)
	}
	s.Standing.Draw(icon, plane, b.Ink)
}

// shield is raised toward the way that the body faces.
func (s *Stage) shield(b Body) {
	heading := physics.Heading(b.Facing)
	at := b.At.Add(seat(b)).Add(physics.V(heading.X*0.4, heading.Y*0.1))
	s.Standing.Depth(b.At.Y + heading.Y*0.1 + 2*sliver)
	s.Standing.Draw(roundShield, paint.Upright(paint.Raise(at, 0.72)).Stretch(1.1+0.7*math.Abs(heading.Y), 1.8), b.Ink)
}
