package navigate

import "hearthbond/physics"

// gapBarriers returns a line across each gap that is too narrow for w: between two
// solids, or between a solid and the water or the rim of the range, which only
// the body's centre must keep from.
//
// Two convex shapes are nearest at a corner of one of them, so only corners
// are looked at. A circle's corner is its centre.
func gapBarriers(p *Patch, w Walker, space *physics.Space, solids []physics.Shape) []physics.Shape {
	var (
		lines []physics.Shape
		near  []physics.Collider
		tips  []physics.Vec
	)
	// join closes the way from tip to all in a space that is within gap of it.
	join := func(tip physics.Vec, gap float64, in *physics.Space) {
		near = in.Overlap(physics.Circle(tip, gap), physics.Solid, near[:0])
		for i := range near {
			if end := near[i].Shape.Closest(tip); end.DistSq(tip) > floodSkin*floodSkin {
				lines = append(lines, line(tip, end))
			}
		}
	}

	var water []physics.Shape
	if !w.Swims {
		water = p.Water()
	}
	shore := physics.NewSpace()
	for _, strip := range water {
		shore.Insert(physics.Collider{Shape: strip, Layer: physics.Static})
		for _, tip := range corners(tips[:0], strip) {
			join(tip, w.Radius, space)
		}
	}
	for _, solid := range solids {
		tips = corners(tips[:0], solid)
		for _, tip := range tips {
			join(tip, solid.Radius+2*w.Radius, space)
			join(tip, solid.Radius+w.Radius, shore)
			if out := tip.Sub(w.From); out.Len() < w.Range && out.Len()+solid.Radius+w.Radius > w.Range {
				lines = append(lines, line(tip, w.From.Add(out.Unit().Scale(w.Range+floodStep))))
			}
		}
	}
	return lines
}

func corners(dst []physics.Vec, s physics.Shape) []physics.Vec {
	if s.Half == (physics.Vec{}) {
		return append(dst, s.Center)
	}
	along, across := s.Axis.Scale(s.Half.X), s.Axis.Perp().Scale(s.Half.Y)
	near, far := s.Center.Sub(along), s.Center.Add(along)
	return append(dst, near.Sub(across), near.Add(across), far.Sub(across), far.Add(across))
}

// line returns a box of next to no thickness from a to b.
func line(a, b physics.Vec) physics.Shape {
	const thickness = 1e-6
	return physics.Shape{Center: a.Lerp(b, 0.5), Half: physics.V(a.Dist(b)/2, thickness), Axis: b.Sub(a).Unit()}
}
