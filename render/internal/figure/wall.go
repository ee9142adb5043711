package figure

import (
	"math"

	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// palisade builds a wall from stakes. Each stands on its own foot at its own
// depth, so the wall agrees with its collider and sorts rightly at any yaw.
func (d *DrawList) palisade(p Prop) {
	const count, hidesBehind, hidesAside = 7, 1.5, 1.3
	shape, rng := d.Content.Outline(p.Thing), paint.RandAt(p.At)
	from, to := ends(shape, 0)
	d.wallShadow(shape)
	for i := range count {
		foot := from.Lerp(to, (float64(i)+0.5)/count)
		// A wall that runs away from the camera hides nobody.
		opacity := 1 - (1-d.occluderOpacity(foot, hidesAside, hidesBehind))*math.Abs(shape.Axis.X)
		xf, material := paint.Upright(foot).Scale(p.size()), p.Material.Fade(opacity)
		if p.Weathered {
			xf, material = xf.ScaleXY(1, rng.Range(0.68, 1.02)).Shear(rng.Range(-0.06, 0.06)), material.Desaturate(0.35)
		}
		d.standing(d.pick(p, &rng), xf, material)
	}
}

// masonry lays stones in courses, each over a joint of the one below. It is too low to hide anyone.
func (d *DrawList) masonry(p Prop) {
	const perCourse, courses, rise, fallen = 4, 3, 0.33, 0.45
	shape, rng := d.Content.Outline(p.Thing), paint.RandAt(p.At)
	from, to := ends(shape, 0)
	d.wallShadow(shape)
	for course := range courses {
		for i := range perCourse - course/2 {
			if course == courses-1 && rng.Float() < fallen {
				continue
			}
			foot := from.Lerp(to, (float64(i)+0.3+float64(course)*0.4)/perCourse)
			// A stone must cover both of those that it rests on.
			d.Standing.SetDepth(foot.Y + float64(course)*(0.26*math.Abs(shape.Axis.Y)+depthBias))
			xf := paint.Upright(foot).Scale(p.size()).Translate(rng.Range(-0.04, 0.04), -rise*float64(course))
			d.Standing.Draw(d.pick(p, &rng), xf, p.Material)
		}
	}
}

func (d *DrawList) fence(p Prop) {
	from, to := ends(d.Content.Outline(p.Thing), 0)
	d.wallShadow(d.Content.Outline(p.Thing))
	d.standing(d.sprite(p), paint.Upright(from), p.Material)
	d.standing(d.sprite(p), paint.Upright(to), p.Material)
	d.Standing.SetDepth(p.At.Y - depthBias)
	for _, height := range [...]float64{0.25, 0.62} {
		d.beam(paint.Raise(from, height), paint.Raise(to, height), 0.9, p.Material)
	}
}

// depthBias is a difference of depth that only settles ties.
const depthBias = 0.01

func (d *DrawList) gate(p Prop) {
	left, right := d.hinged(p, d.sprite(p), d.Atlas.Sprite(p.look.Leaf))
	if height := p.look.Lintel; height > 0 {
		d.Standing.SetDepth(max(left.Y, right.Y))
		over := right.Sub(left).Scale(0.12)
		d.beam(paint.Raise(left.Sub(over), height), paint.Raise(right.Add(over), height), 1.4, p.Material)
	}
}

// hinged hangs a leaf between two posts, and returns their feet.
func (d *DrawList) hinged(p Prop, post, leaf *paint.Sprite) (left, right physics.Vec) {
	const inset, openAngle = 0.14, -1.9
	left, right = ends(d.Content.Outline(p.Thing), inset)
	span := right.Sub(left)
	if p.Open {
		span = span.Rotate(openAngle).Scale(0.8)
	} else {
		d.wallShadow(d.Content.Outline(p.Thing))
	}
	middle, height := left.Add(span.Scale(0.5)), -leaf.Bounds.Min.Y-outlineWidth
	material := p.Material.Fade(d.occluderOpacity(middle, 1.3, height+0.2))
	d.Standing.SetDepth(middle.Y - depthBias)
	d.Standing.Draw(leaf, paint.Transform{Origin: middle, X: span.Scale(1 / leaf.Size().X), Y: physics.V(0, 1)}, material)
	// Its top edge is all that shows of a leaf seen end-on.
	d.beam(paint.Raise(left, height), paint.Raise(left.Add(span), height), 1, material)
	d.standing(post, paint.Upright(left), p.Material)
	d.standing(post, paint.Upright(right), p.Material)
	return left, right
}

// grate stands two rows of bars, so that it has some width when it is seen end-on. Open, only their tips show.
func (d *DrawList) grate(p Prop) {
	const spacing, apart, tips, lockHeight = 0.2, 0.3, 0.22, 0.85
	shape, rng := d.Content.Outline(p.Thing), paint.RandAt(p.At)
	from, to := ends(shape, 0.2)
	d.wallShadow(shape)
	count := math.Ceil(from.Dist(to) / spacing)
	for i := 1.0; i < count; i++ {
		foot := from.Lerp(to, i/count).Add(physics.V(shape.Axis.Y*apart*(2*math.Mod(i, 2)-1), 0))
		bar, xf := d.pick(p, &rng), paint.Upright(foot)
		if p.Open {
			sunk := bar.Bounds.Min.Y + tips
			tip := bar.Above(sunk)
			d.standing(&tip, xf.Translate(0, -sunk), p.Material)
			continue
		}
		d.standing(bar, xf, p.Material)
	}
	if post := d.Atlas.Sprite(p.look.Beside); post != nil {
		for _, foot := range [...]physics.Vec{from, to} {
			d.standing(post, paint.Upright(foot), p.Material.Fade(d.occluderOpacity(foot, 0.8, -post.Bounds.Min.Y-0.6)))
		}
	}
	if lock := d.Atlas.Sprite(p.look.Leaf); lock != nil && !p.Open {
		xf := paint.Upright(paint.Raise(p.At, lockHeight))
		d.Standing.SetDepth(max(from.Y, to.Y) - (from.Dist(to)/2-1.3)*math.Abs(shape.Axis.Y) + depthBias)
		d.Standing.Draw(lock, xf, p.Material)
		if p.Lit {
			d.Unlit.Draw(glow, xf.Scale(0.9), paint.Additive(keyGold).Fade(0.45+0.25*d.pulse(0.7)))
			d.Light(xf.Origin, 3.5, keyGold)
		}
	}
}

func (d *DrawList) floor(p Prop) {
	boards, xf := d.sprite(p), paint.OnGround(p.At, p.Yaw).Scale(p.size())
	if rotten := d.Atlas.Sprite(p.look.Weathered); rotten != nil && p.Weathered {
		rng := paint.RandAt(p.At)
		boards, xf = rotten, xf.ScaleXY(math.Copysign(1, rng.Float()-0.5), math.Copysign(1, rng.Float()-0.5))
		d.wornEarth(p.At, 2)
	}
	if d.drawnKind(p.Thing).Floor {
		d.Still.SetDepth(floorboardDepth)
	} else {
		d.Still.SetDepth(rugDepth)
	}
	d.Still.Draw(boards, xf, p.Material)
	d.Standing.SetDepth(p.At.Y) // for its ornaments
}

func (d *DrawList) wallShadow(shape physics.Shape) {
	d.shadow(paint.OnGround(shape.Center.Add(physics.V(0, 0.1)), shape.Axis.Angle()).ScaleXY(shape.Half.X*1.2, shape.Half.Y+0.22))
}

// ends returns the two ends of a box's middle line, each drawn in by inset.
func ends(shape physics.Shape, inset float64) (from, to physics.Vec) {
	arm := shape.Axis.Scale(shape.Half.X - inset)
	return shape.Center.Sub(arm), shape.Center.Add(arm)
}
