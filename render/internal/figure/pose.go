package figure

import (
	"math"
	"strings"

	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// creaturePose is the angles of a creature's joints, clockwise as it faces east.
type creaturePose struct {
	swing, head, tail, wing, armNear, armFar, pitch float64
	// lunge moves the whole body forward, and lift raises the near hind leg, in metres.
	lunge, lift float64
	// sink moves the whole body down by a fraction of its height.
	sink float64
	// lies cuts off what has sunk into the ground.
	lies bool
}

func (d *DrawList) sidePose(b Body) creaturePose {
	idle := d.Seconds + float64(b.ID%64)
	pose := creaturePose{
		swing: b.swing(),
		head:  0.05*math.Sin(idle*0.9) + 0.05*math.Sin(2*b.phase)*b.intensity,
		tail:  0.1 * math.Sin(idle*2.2),
		wing:  max(b.intensity-0.9, 0) * (1 + math.Sin(idle*30)),
	}
	if b.Care.Tamed {
		pose.tail = 0.28 * math.Sin(idle*9)
	}
	switch {
	case creature.MoodOf(b.Actor) == creature.MoodHungry:
		pose.head, pose.tail = pose.head+0.2, -0.4
	case b.Care.Temperament == entity.Ornery:
		pose.head += 0.12
	case b.Care.Temperament == entity.Rider:
		pose.head -= 0.12
	}
	switch b.Act {
	case entity.Eating, entity.Grazing:
		pose.head, pose.pitch = (0.62+0.08*math.Sin(idle*11))*b.easeIn(0.25), 0.07*b.easeIn(0.25)
	case entity.Drinking:
		pose.head, pose.pitch = (0.8+0.03*math.Sin(idle*6))*b.easeIn(0.4), 0.14*b.easeIn(0.4)
	case entity.Playing, entity.Greeting:
		hop := math.Abs(math.Sin(idle * 7))
		pose.sink, pose.pitch, pose.head, pose.tail = -0.16*hop, -0.16*math.Cos(idle*14), -0.2, 0.5*math.Sin(idle*22)
	case entity.Petted:
		pose.head, pose.pitch, pose.tail = -0.3+0.08*math.Sin(idle*5), -0.05, 0.5*math.Sin(idle*18)
	case entity.Fleeing:
		pose.head, pose.tail = -0.15, -0.6
	case entity.WindingUp, entity.Stomping, entity.Calling:
		t := b.easeIn(0.3)
		pose.head, pose.armNear, pose.pitch, pose.lunge = -0.25*t, -2.3*t, -0.12*t, -0.15*t
	case entity.Striking:
		t := b.easeIn(0.08)
		pose.head, pose.armNear, pose.pitch, pose.lunge = 0.25*t, -2.3+2.1*t, 0.1*t, 0.3*t
	case entity.Reeling:
		pose.pitch, pose.head = -0.2, -0.3
	case entity.Downed:
		pose = creaturePose{swing: 3, head: 0.45, tail: -0.3, sink: 0.2}
	case entity.Sleeping:
		pose = creaturePose{head: 0.25 * b.easeIn(1), tail: -0.4, sink: 0.2 * b.easeIn(0.6), lies: true}
	case entity.Swimming:
		pose.sink, pose.head = 0.4, -0.2
	default:
	}
	pose.armFar = 0.7 * pose.armNear
	return pose
}

// angle returns how far the part with a name is turned, seen from the side.
func (p *creaturePose) angle(part string) float64 {
	const reach = 0.45
	switch part {
	case "leg-hind-near", "leg-fore-far":
		return p.swing * reach
	case "leg-hind-far", "leg-fore-near":
		return -p.swing * reach
	case "arm-near":
		return p.armNear - p.swing*reach/2
	case "arm-far":
		return p.armFar + p.swing*reach/2
	case "head", "collar", "eye":
		return p.head
	case "tail":
		return p.tail
	case "wing":
		return p.wing
	default:
		return 0
	}
}

// Seen end on, a turn of the head becomes a drop, a swing of a leg a lift, and a lunge goes up or down the screen.

func (p *creaturePose) placeFeet(r *rig, at paint.Transform) paint.Transform {
	lunge := [...]physics.Vec{fromSide: {X: p.lunge}, fromFront: {Y: p.lunge}, fromBehind: {Y: -p.lunge}}[r.aspect]
	return at.Translate(lunge.X, lunge.Y+p.sink*r.height())
}

func (p *creaturePose) placeTrunk(r *rig, at paint.Transform) paint.Transform {
	if r.aspect == fromSide {
		return at.Rotate(physics.V(0, -r.height()/3), p.pitch)
	}
	return at.Rotate(physics.Vec{}, 0.04*p.swing)
}

func (p *creaturePose) placePart(r *rig, part *paint.Sprite, feet, trunk paint.Transform) paint.Transform {
	switch joint := r.joint(part); {
	case joint == "leg-left":
		return feet.Translate(0, -0.25*part.Size().Y*max(p.swing, 0))
	case joint == "leg-right":
		return feet.Translate(0, -0.25*part.Size().Y*max(-p.swing, 0))
	case joint == "leg-hind-near":
		return feet.Translate(-0.3*p.lift, -p.lift).Rotate(part.Pivot, p.angle(joint))
	case strings.HasPrefix(joint, "leg"):
		return feet.Rotate(part.Pivot, p.angle(joint))
	case r.aspect != fromSide && (joint == "head" || joint == "eye" || joint == "collar"):
		return trunk.Translate(0, -0.45*part.Pivot.Y*p.head)
	default:
		return trunk.Rotate(part.Pivot, p.angle(joint))
	}
}
