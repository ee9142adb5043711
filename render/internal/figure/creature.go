package figure

import (
	"cmp"
	"math"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// rig is a creature's cut-out parts, from back to front. It faces east. Its
// lengths are those of the drawing, which is shown at scale.
type rig struct {
	parts                 []*paint.Sprite
	scale, length, height float64
	saddle                physics.Vec
}

// rigOf returns a creature's rig, and whether it is drawn from one.
func (d *DrawList) rigOf(prefab entity.Prefab) (rig, bool) {
	kind := d.Content.Creature(prefab)
	if kind == nil || !kind.Look.Plan.Jointed() {
		return rig{}, false
	}
	return newRig(d.Atlas.Sprites(kind.Look.Drawing), kind.Look.Scale), true
}

// newRig measures a drawing. With no saddle, a rider sits on top of the body.
func newRig(parts []*paint.Sprite, scale float64) rig {
	r := rig{parts: parts, scale: scale}
	for _, part := range parts {
		r.height = max(r.height, -part.Bounds.Min.Y)
		switch {
		case part.Name == "saddle":
			r.saddle = part.Pivot
		case part.Name == "body" || len(parts) == 1:
			r.length, r.saddle = part.Size().X, cmp.Or(r.saddle, physics.V(0, part.Bounds.Min.Y*0.9))
		}
	}
	return r
}

// bob returns how far the stride lifts the body.
func (r rig) bob(g Animation) float64 { return g.bounce() * 0.03 * min(r.height, 2) }

func (d *DrawList) creature(b Body, look *content.CreatureLook) {
	r := newRig(d.Atlas.Sprites(look.Drawing), look.Scale)
	length, height := r.length*r.scale, r.height*r.scale
	if b.Act == entity.Swimming {
		d.waterRings(paint.Upright(b.At).ScaleXY(length*0.7, length*0.25), 0.7)
	} else {
		d.roundShadow(b.At, length*0.55+0.2)
		d.dustTrail(b, 0.5+length/2)
	}
	if look.Glow != nil {
		d.chestGlow(b, look.Glow, height)
	}
	pose := d.sidePose(b)
	if look.Plan == content.PlanGiant {
		// It fades less than a tree does, since its tells must still be read.
		b.Material = b.Material.Fade(0.4 + 0.6*occluderOpacity(d.Players, b.At, length*0.8, height-1.5))
		pose = d.giantPose(b)
	}
	d.Standing.SetDepth(b.At.Y)
	d.drawRig(r, b, pose, b.facing(b.At).Scale(r.scale))
}

// Spirit adds a ghostly running creature to the unlit layer.
func (d *DrawList) Spirit(prefab entity.Prefab, p paint.Transform, material paint.Material) {
	r, jointed := d.rigOf(prefab)
	if !jointed {
		return
	}
	kind, pose := d.Content.Creature(prefab), creaturePose{swing: math.Sin(d.Seconds * 7), head: -0.2}
	material = material.WithTint(d.Atlas.Tint(kind.Tint, kind.Look.Drawing))
	for _, part := range r.parts {
		if partVisible(part, entity.Care{}) {
			d.Unlit.Draw(part, p.Scale(r.scale).Rotate(part.Pivot, pose.angle(part.Name)), material)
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
	switch b.Act {
	case entity.Eating:
		pose.head, pose.pitch = (0.62+0.08*math.Sin(idle*11))*b.easeIn(0.25), 0.07*b.easeIn(0.25)
	case entity.WindingUp, entity.Stomping, entity.Calling:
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
func (d *DrawList) drawRig(r rig, b Body, pose creaturePose, feet paint.Transform) {
	pose.sink += b.Buried
	breath := 0.012 * math.Sin(d.Seconds*2.2+float64(b.ID%64))
	feet = feet.Translate(pose.lunge, pose.sink*r.height)
	trunk := feet.Translate(0, -r.bob(b.Animation)).ScaleXY(1, 1+breath).Rotate(physics.V(0, -r.height/3), pose.pitch)
	for _, part := range r.parts {
		if !partVisible(part, b.Care) {
			continue
		}
		xf, shown, material := trunk, *part, b.Material
		if part.Name == "saddle" || part.Name == "collar" {
			material = material.WithTint(paint.Tint{})
		}
		if strings.HasPrefix(part.Name, "leg") {
			xf = feet
		}
		if part.Name == "leg-hind-near" {
			xf = xf.Translate(-0.3*pose.lift, -pose.lift)
		}
		if b.Act == entity.Swimming || b.Buried > 0 {
			shown = part.Above(-pose.sink * r.height)
		}
		d.Standing.Draw(&shown, xf.Rotate(part.Pivot, pose.angle(part.Name)), material)
	}
}
