package figure

import (
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

func (d *DrawList) creature(b Body, kind *content.CreatureKind) {
	const hidesAViking = 2.4 // metres
	r, _ := d.rigOf(&b.Profile, b.aspect)
	length, height := r.length()*r.scale, r.height()*r.scale
	hidden := b.hidden()
	b.Buried, b.Material = max(b.Buried, 0.55*hidden), b.Material.Fade(1-0.3*hidden)
	switch b.Act {
	case entity.Lurking:
		d.lurkingSign(b, length)
	case entity.Swimming:
		d.waterRings(paint.Upright(b.At).ScaleXY(length*0.7, length*0.25), 0.7)
	default:
		d.roundShadow(b.At, length*0.55+0.2)
		d.dustTrail(b, 0.5+length/2)
	}
	if kind.Look.Glow != nil {
		d.chestGlow(b, kind.Look.Glow, height)
	}
	depth := b.At.Y
	if height > hidesAViking && b.Driver == 0 {
		depth = d.behindFighters(b.At, length)
		// For those still behind it, it fades less than a tree does, since its tells must be read.
		b.Material = b.Material.Fade(0.4 + 0.6*occluderOpacity(d.Players, physics.V(b.At.X, depth), length*0.8, height-1.5-(b.At.Y-depth)))
	}
	if b.Exposed {
		b.Material = b.Material.BlendTo(OpeningGold, 0.2*d.pulse(2.5))
	}
	pose, feet := d.sidePose(b), b.facing(b.At)
	if kind.Look.Plan == content.PlanGiant {
		pose = d.giantPose(b)
	}
	pose.fit(&r)
	if leaps(kind) {
		feet = feet.Translate(0, -b.altitude())
	}
	d.Standing.SetDepth(depth)
	d.drawRig(&d.Standing, r, b, pose, feet.Scale(r.scale))
	switch {
	case b.Exposed:
		d.exposedSign(feet.Apply(0, -0.95*height), 0.3+0.4*kind.Radius)
	case b.Tells() && kind.Champion == nil:
		d.windUpSign(b, feet.Apply(0.4*length, -height))
	}
	if hidden == 0 {
		d.stars(b, height)
	}
}

// hidden returns how far, from 0 to 1, a creature has gone to ground. It comes out far faster.
func (b Body) hidden() float64 {
	switch {
	case b.Act == entity.Lurking:
		return b.easeIn(0.8)
	case b.previous == entity.Lurking:
		return 1 - b.easeIn(0.15)
	}
	return 0
}

// leaps reports whether any of a creature's attacks carries it through the air.
func leaps(kind *content.CreatureKind) bool {
	return kind.Weapon != nil && kind.Weapon.Lunge > 0 ||
		kind.Attacks != nil && slices.ContainsFunc(kind.Attacks.Moves, func(move content.Attack) bool { return move.Area != nil && move.Area.Leaps })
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

// behindFighters returns the depth at which a large creature is drawn behind every player who is near enough to strike it.
func (d *DrawList) behindFighters(feet physics.Vec, length float64) (depth float64) {
	const melee = 2.5
	depth = feet.Y
	for _, player := range d.Players {
		if feet.Y-player.Y < melee && math.Abs(feet.X-player.X) < length {
			depth = min(depth, player.Y-0.1)
		}
	}
	return depth
}
