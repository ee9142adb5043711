package figure

import (
	"math"
	"strings"

	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// rig is a creature's cut-out parts, from back to front. It faces east.
type rig struct {
	parts          []*paint.Sprite
	length, height float64
	saddle         physics.Vec
}

var rigs = map[entity.Prefab]*rig{}

// rigOf returns nil for a prefab that is not drawn as a creature.
func rigOf(prefab entity.Prefab) *rig {
	if _, sought := rigs[prefab]; !sought {
		rigs[prefab] = nil
		for _, group := range [...]string{"creature/", "foe/"} {
			if r := newRig(group + string(prefab)); len(r.parts) > 0 {
				rigs[prefab] = r
			}
		}
	}
	return rigs[prefab]
}

func newRig(drawing string) *rig {
	r := &rig{parts: paint.Parts(drawing)}
	for _, part := range r.parts {
		r.height = max(r.height, -part.Bounds.Min.Y)
		switch part.Name {
		case "body":
			r.length = part.Size().X
		case "saddle":
			r.saddle = part.Pivot
		}
	}
	return r
}

// bob returns how far the stride lifts the body.
func (r *rig) bob(g Animation) float64 { return g.bounce() * 0.03 * min(r.height, 2) }

func (d *DrawList) creature(b Body) {
	r := rigOf(b.Prefab)
	if r == nil {
		return
	}
	if b.Act == entity.Swimming {
		d.waterRings(paint.Upright(b.At).ScaleXY(r.length*0.7, r.length*0.25), 0.7)
	} else {
		d.roundShadow(b.At, r.length*0.55+0.2)
		d.dustTrail(b, 0.5+r.length/2)
	}
	if b.Prefab == "gd_king" {
		d.elderGlow(b, r)
		// He fades less than a tree does, since his tells must still be read.
		b.Material = b.Material.Fade(0.4 + 0.6*occluderOpacity(d.Players, b.At, r.length*0.8, r.height-1.5))
	}
	d.Standing.SetDepth(b.At.Y)
	d.drawRig(r, b, b.facing(b.At))
}

// Spirit adds a ghostly running creature to the unlit layer.
func (d *DrawList) Spirit(prefab entity.Prefab, p paint.Transform, material paint.Material) {
	if r := rigOf(prefab); r != nil {
		pose := creaturePose{swing: math.Sin(d.Seconds * 7), head: -0.2}
		for _, part := range r.parts {
			if partVisible(part, entity.Care{}) {
				d.Unlit.Draw(part, p.Rotate(part.Pivot, pose.angle(part.Name)), material)
			}
		}
	}
}

// creaturePose is the angles of a creature's joints, clockwise as it faces east.
type creaturePose struct {
	swing, head, tail, wing, armNear, armFar, pitch float64
	// lunge moves the whole body forward, and lift raises the near hind leg, in metres.
	lunge, lift float64
	// sink moves the whole body down by a fraction of its height.
	sink float64
}

func (d *DrawList) creaturePose(b Body) creaturePose {
	if b.Prefab == "gd_king" {
		return d.elderPose(b)
	}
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
	switch b.Act {
	case entity.Eating:
		pose.head, pose.pitch = (0.62+0.08*math.Sin(idle*11))*b.easeIn(0.25), 0.07*b.easeIn(0.25)
	case entity.WindingUp:
		t := b.easeIn(0.3)
		pose.head, pose.armNear, pose.pitch, pose.lunge = -0.25*t, -2.3*t, -0.12*t, -0.15*t
	case entity.Striking:
		t := b.easeIn(0.08)
		pose.head, pose.armNear, pose.pitch, pose.lunge = 0.25*t, -2.3+2.1*t, 0.1*t, 0.3*t
	case entity.Reeling:
		pose.pitch, pose.head = -0.2, -0.3
	case entity.Downed, entity.Sleeping:
		pose = creaturePose{swing: 3, head: 0.45, tail: -0.3, sink: 0.2}
	case entity.Swimming:
		pose.sink, pose.head = 0.4, -0.2
	default:
	}
	pose.armFar = 0.7 * pose.armNear
	return pose
}

// angle returns how far the part with a name is turned.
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
	case "head", "collar":
		return p.head
	case "tail":
		return p.tail
	case "wing":
		return p.wing
	default:
		return 0
	}
}

func partVisible(part *paint.Sprite, care entity.Care) bool {
	return (part.Name != "saddle" || care.Saddled) && (part.Name != "collar" || care.Tamed)
}

// drawRig draws a rig at the current depth.
func (d *DrawList) drawRig(r *rig, b Body, feet paint.Transform) {
	pose := d.creaturePose(b)
	pose.sink += b.Buried
	breath := 0.012 * math.Sin(d.Seconds*2.2+float64(b.ID%64))
	feet = feet.Translate(pose.lunge, pose.sink*r.height)
	trunk := feet.Translate(0, -r.bob(b.Animation)).ScaleXY(1, 1+breath).Rotate(physics.V(0, -r.height/3), pose.pitch)
	for _, part := range r.parts {
		if !partVisible(part, b.Care) {
			continue
		}
		xf, shown := trunk, *part
		if strings.HasPrefix(part.Name, "leg") {
			xf = feet
		}
		if part.Name == "leg-hind-near" {
			xf = xf.Translate(-0.3*pose.lift, -pose.lift)
		}
		if b.Act == entity.Swimming || b.Buried > 0 {
			shown = part.Above(-pose.sink * r.height)
		}
		d.Standing.Draw(&shown, xf.Rotate(part.Pivot, pose.angle(part.Name)), b.Material)
	}
}
