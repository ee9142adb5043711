package figure

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

func (d *DrawList) creature(b Body, look *content.CreatureLook) {
	r, _ := d.rigOf(&b.Profile, b.aspect)
	length, height := r.length()*r.scale, r.height()*r.scale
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
	d.drawRig(&d.Standing, r, b, pose, b.facing(b.At).Scale(r.scale))
	d.stars(b, height)
}

// Spirit adds the ghost of a running animal to the unlit layer.
func (d *DrawList) Spirit(prefab entity.Prefab, coat entity.Coat, p paint.Transform, material paint.Material) {
	ghost := entity.Actor{Profile: entity.Profile{Prefab: prefab, Coat: coat}}
	if r, jointed := d.rigOf(&ghost.Profile, fromSide); jointed {
		d.drawRig(&d.Unlit, r, Body{Actor: &ghost, Material: material}, creaturePose{swing: math.Sin(d.Seconds * 7), head: -0.2}, p.Scale(r.scale))
	}
}

// Portrait adds an animal at rest to the unlit layer, as large as fits an area.
func (d *DrawList) Portrait(animal entity.Profile, area physics.Rect, material paint.Material) {
	r, jointed := d.rigOf(&animal, fromSide)
	if !jointed {
		return
	}
	room, size := area.Max.Sub(area.Min), r.bounds.Max.Sub(r.bounds.Min)
	scale := min(room.X/size.X, room.Y/size.Y)
	if d.Content.Creature(animal.Prefab).Adult != "" {
		scale *= 0.75
	}
	feet := area.Min.Lerp(area.Max, 0.5).Sub(r.bounds.Min.Lerp(r.bounds.Max, 0.5).Scale(scale))
	d.drawRig(&d.Unlit, r, Body{Actor: &entity.Actor{Profile: animal, Health: 1}, Material: material}, creaturePose{}, paint.Upright(feet).Scale(scale))
}

// drawRig draws a rig at a batch's current depth, with all that tells one animal from another.
func (d *DrawList) drawRig(batch *paint.Batch, r rig, b Body, pose creaturePose, feet paint.Transform) {
	pose.sink += b.Buried
	breath := 0.012 * math.Sin(d.Seconds*2.2+float64(b.ID%64))
	feet = pose.placeFeet(&r, feet)
	trunk := pose.placeTrunk(&r, feet.Translate(0, -r.bob(b.Animation)).ScaleXY(girth(b.Care), 1+breath))
	coat := d.coatOf(b)
	for _, part := range r.parts {
		joint, shown := r.joint(part), *part
		xf := pose.placePart(&r, part, feet, trunk)
		if b.Act == entity.Swimming || b.Buried > 0 || pose.lies {
			shown = part.Above(-pose.sink * r.height())
		}
		switch {
		case joint == "saddle" && !b.Care.Saddled, joint == "collar" && !b.Care.Tamed:
		case joint == "eye":
			drawEyes(batch, &r, b, &shown, xf)
		default:
			batch.Draw(&shown, xf, coat.material(joint, b))
			if part == r.body && b.Act != entity.Swimming {
				coat.drawMarkings(batch, b, &shown, xf)
			}
		}
		if b.Panniers != "" && joint == "body" {
			drawPanniers(batch, &r, b, trunk)
		}
	}
}
