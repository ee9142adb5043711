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
	// beat raises a pair of wings, and bow and staff are the angles of those.
	beat, bow, staff float64
	// guard is 1 with a shield up, and -1 with it dropped.
	guard float64
	// lunge moves the whole body forward, and lift raises the near hind leg, in metres.
	lunge, lift float64
	// sink moves the whole body down by a fraction of its height.
	sink float64
	// lies cuts off what has sunk into the ground.
	lies bool
	// rears lifts the forelegs with the trunk.
	rears bool
}

// lowered is the angle of a bow that is not in use.
const lowered = 0.6

func (d *DrawList) sidePose(b Body) creaturePose {
	idle := d.Seconds + float64(b.ID%64)
	pose := creaturePose{
		swing: b.swing(),
		head:  0.05*math.Sin(idle*0.9) + 0.05*math.Sin(2*b.phase)*b.intensity,
		tail:  0.1 * math.Sin(idle*2.2),
		wing:  max(b.intensity-0.9, 0) * (1 + math.Sin(idle*30)),
		beat:  0.65*math.Sin(idle*19) - 0.15,
		bow:   lowered,
		guard: b.guard,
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
		d.tellPose(b, &pose)
	case entity.Blocking:
		pose.head, pose.pitch = 0.1*b.guard, 0.06*b.guard
	case entity.Striking:
		t := b.easeIn(0.08)
		pose.head, pose.armNear, pose.pitch, pose.lunge = 0.25*t, -2.3+2.1*t, 0.1*t, 0.3*t
		pose.bow, pose.staff = b.aimPitch(), 0.4+0.5*t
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
	if b.Exposed && !windsUp(b.Act) {
		pose.head, pose.pitch = 0.3+0.1*math.Sin(idle*5), pose.pitch-0.08
	}
	pose.armFar = 0.7 * pose.armNear
	return pose
}

// fit adapts a pose to a rig: a large one lunges farther, wings lift it with each beat, and an archer
// stands firm with a hand on the string.
func (p *creaturePose) fit(r *rig) {
	p.lunge *= max(r.height()/2, 1)
	if r.flies {
		p.sink += 0.07 * p.beat
	}
	if r.shoots {
		p.armNear, p.lunge, p.pitch = p.bow, min(p.lunge, 0), 0.3*p.pitch
	}
}

// tellPose gives each tell an outline of its own: drawn back to strike, reared up to stomp, and head thrown back to call.
func (d *DrawList) tellPose(b Body, pose *creaturePose) {
	t := b.easeIn(0.3)
	pose.armNear, pose.bow, pose.staff = -2.3*t, lowered+(b.aimPitch()-lowered)*t, 0.4*t
	switch b.Act {
	case entity.Stomping:
		pose.head, pose.pitch, pose.tail, pose.sink, pose.rears = 0.6*t, -0.55*t, 0.7*t, -0.1*t, true
	case entity.Calling:
		quiver := 0.04 * math.Sin(d.Seconds*24)
		pose.head, pose.pitch, pose.tail = (quiver-0.9)*t, -0.06*t, (0.3+3*quiver)*t
	default:
		pose.head, pose.pitch, pose.lunge = -0.25*t, -0.12*t, -0.15*t
	}
}

// aimPitch returns the angle at which a body that is drawn from the side points at what it faces.
func (b Body) aimPitch() float64 { return 0.9 * math.Sin(b.Facing) }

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
	case "wing-near":
		return p.beat
	case "wing-far":
		return -p.beat
	case "bow":
		return p.bow
	case "staff":
		return p.staff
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
	case p.rears && strings.HasPrefix(joint, "leg-fore"):
		return trunk.Rotate(part.Pivot, 0.5*p.pitch)
	case strings.HasPrefix(joint, "leg"):
		return feet.Rotate(part.Pivot, p.angle(joint))
	case joint == "shield":
		// Dropped, it tips forward and bares what was behind it.
		up, down := max(p.guard, 0), max(-p.guard, 0)
		size := part.Size()
		return trunk.Translate(0.12*up+0.14*size.Y*down, size.Y*(0.14*down-0.12*up)).Rotate(part.Pivot, 0.5*down-0.06*up)
	case r.aspect != fromSide && (joint == "head" || joint == "eye" || joint == "collar"):
		return trunk.Translate(0, -0.45*part.Pivot.Y*p.head)
	default:
		return trunk.Rotate(part.Pivot, p.angle(joint))
	}
}
