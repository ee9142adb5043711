package figure

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

const (
	// lintelAt is the fraction of the way up a post at which the lintel meets it.
	lintelAt = 0.64
	// straightHeight is that of a post that does not bend.
	straightHeight = 3.3
	// endOnWithin is the cosine of the yaw below which an arch is seen end-on.
	endOnWithin = 0.45
)

// arch is the shape of a portal's frame at one yaw. Face on, its posts bend inward and
// cross. From aside that bend would read as a lean, so there they are straight.
// Their feet are always on the colliders.
type arch struct {
	middle physics.Vec
	axis   physics.Vec // from the left foot to the right one, a metre long
	bent   bool
	rise   float64 // the share of its height that it has
}

func archOf(middle physics.Vec, yaw, rise float64) arch {
	const bentUpTo = 0.2 // the sine of the yaw
	axis := physics.Heading(yaw)
	if axis.X < 0 {
		axis = axis.Scale(-1)
	}
	return arch{middle, axis, math.Abs(axis.Y) < bentUpTo, rise}
}

func (a arch) endOn() bool { return a.axis.X < endOnWithin }

// archCurve returns how far from the middle and how high a bent post is, a fraction t of the way up it.
func archCurve(t float64) physics.Vec {
	foot, knee, tip := physics.V(content.PortalPostOffset, 0), physics.V(1.18, 2.15), physics.V(-0.62, 3.4)
	return foot.Lerp(knee, t).Lerp(knee.Lerp(tip, t), t)
}

// post returns the point of the picture a fraction t of the way up the left post, at side -1, or the right one, at 1.
func (a arch) post(side, t float64) physics.Vec {
	p := physics.V(content.PortalPostOffset, t*straightHeight)
	if a.bent {
		p = archCurve(t)
	}
	return paint.Raise(a.middle.Add(a.axis.Scale(side*p.X)), p.Y*a.rise)
}

// lintel returns the transform and the depth of a lintel of some length. It reaches from post
// to post, and is turned whole, so that it keeps its thickness. End-on only its narrower top shows.
func (a arch) lintel(length float64) (xf paint.Transform, depth float64) {
	left, right := a.post(-1, lintelAt), a.post(1, lintelAt)
	along, stretch := right.Sub(left).Unit(), max(1, (left.Dist(right)+0.3)/length)
	depth = a.middle.Y + math.Abs(a.axis.Y)*content.PortalPostOffset
	if !a.bent {
		depth -= depthBias // it passes behind the near post
	}
	xf = paint.Transform{Origin: left.Lerp(right, 0.5), X: along.Scale(stretch), Y: along.Perp()}
	if a.endOn() {
		xf = xf.ScaleXY(1, 0.55)
	}
	return xf, depth
}

// archPost draws a straight sprite along one side of an arch, to the scale of the post's own
// sprite. The timber keeps its thickness at any yaw.
func (d *DrawList) archPost(sprite, post *paint.Sprite, shape arch, side float64, material, crown paint.Material) {
	const bands, belowCrown, step = 8, 5, 0.01
	edge := func(y float64) (left, right physics.Vec) {
		t := y / post.Bounds.Min.Y
		at := shape.post(side, t)
		across := shape.post(side, t+step).Sub(at).Unit().Perp().Scale(-side)
		return at.Add(across.Scale(sprite.Bounds.Min.X)), at.Add(across.Scale(sprite.Bounds.Max.X))
	}
	for i := range bands {
		band := sprite.Rows(float64(i)/bands, float64(i+1)/bands)
		var corners [4]physics.Vec
		corners[0], corners[1] = edge(band.Bounds.Min.Y)
		corners[2], corners[3] = edge(band.Bounds.Max.Y)
		if i < bands-belowCrown {
			d.Standing.DrawQuad(&band, corners, crown)
			continue
		}
		d.Standing.DrawQuad(&band, corners, material)
	}
}

// archVeil hangs a veil between the posts. It is drawn to fit bent ones, so
// between straight ones each band of it is stretched.
func (d *DrawList) archVeil(veil *paint.Sprite, shape arch, material paint.Material) {
	const bands = 8
	edge := func(t float64) (row float64, left, right physics.Vec) {
		drawn, from, to := archCurve(t), shape.post(-1, t), shape.post(1, t)
		middle, metre := from.Lerp(to, 0.5), to.Sub(from).Scale(0.5/drawn.X)
		row = min(max((-drawn.Y-veil.Bounds.Min.Y)/veil.Size().Y, 0), 1)
		return row, middle.Add(metre.Scale(veil.Bounds.Min.X)), middle.Add(metre.Scale(veil.Bounds.Max.X))
	}
	for i := range bands {
		top, topLeft, topRight := edge(lintelAt * float64(i+1) / bands)
		bottom, bottomLeft, bottomRight := edge(lintelAt * float64(i) / bands)
		band := veil.Rows(top, bottom)
		d.Standing.DrawQuad(&band, [4]physics.Vec{topLeft, topRight, bottomLeft, bottomRight}, material)
	}
}
