package physics

import (
	"cmp"
	"math"
)

// flush is how far two shapes may sink into each other and still only touch.
// It absorbs the rounding in shapes that were laid edge to edge.
const flush = 1e-9

// Shape is a circle or a rotated box. Make one with [Circle] or [Box].
type Shape struct {
	Center Vec
	Radius float64 // of a circle; zero for a box
	Half   Vec     // half a box's length along Axis and across it; zero for a circle
	Axis   Vec     // the unit vector along a box's own X
}

// Circle returns the disc of the given radius.
func Circle(center Vec, radius float64) Shape {
	return Shape{Center: center, Radius: radius, Axis: Vec{1, 0}}
}

// Box returns the rectangle with the given half extents, turned by angle about its center.
func Box(center, half Vec, angle float64) Shape {
	return Shape{Center: center, Half: half, Axis: Heading(angle)}
}

// Distance returns how far p is from the outline of s: negative inside, positive outside.
func (s Shape) Distance(p Vec) float64 {
	distance, _ := s.surface(p)
	return distance
}

// Closest returns the point of s that is nearest to p, which is p itself if it lies inside.
func (s Shape) Closest(p Vec) Vec {
	distance, normal := s.surface(p)
	return p.Sub(normal.Scale(max(distance, 0)))
}

// Overlaps reports whether s and o sink into each other. Shapes that lie edge to edge do not.
func (s Shape) Overlaps(o Shape) bool {
	switch {
	case s.round():
		return o.Distance(s.Center) < s.Radius-flush
	case o.round():
		return s.Distance(o.Center) < o.Radius-flush
	default:
		return s.shadows(&o) && o.shadows(&s)
	}
}

// Bounds returns the smallest axis-aligned rectangle that holds s.
func (s Shape) Bounds() Rect {
	reach := s.reach(s.Axis)
	return Rect{s.Center.Sub(reach), s.Center.Add(reach)}
}

func (s *Shape) round() bool { return s.Half == Vec{} }

// reach returns how far s extends along X and Y when its own X points along axis.
func (s *Shape) reach(axis Vec) Vec {
	cos, sin := math.Abs(axis.X), math.Abs(axis.Y)
	return Vec{cos*s.Half.X + sin*s.Half.Y + s.Radius, sin*s.Half.X + cos*s.Half.Y + s.Radius}
}

// shadows reports whether neither axis of the box s separates it from the box o.
func (s *Shape) shadows(o *Shape) bool {
	offset := o.Center.Sub(s.Center).unturn(s.Axis)
	reach := o.reach(o.Axis.unturn(s.Axis)).Add(s.Half)
	return math.Abs(offset.X) < reach.X-flush && math.Abs(offset.Y) < reach.Y-flush
}

// surface returns the signed distance from the outline to p, and the unit
// direction in which that distance grows fastest.
func (s *Shape) surface(p Vec) (distance float64, normal Vec) {
	offset := p.Sub(s.Center)
	if s.round() {
		length := offset.Len()
		if length == 0 {
			return -s.Radius, Vec{1, 0}
		}
		return length - s.Radius, offset.Scale(1 / length)
	}
	local := offset.unturn(s.Axis)
	beyond := Vec{math.Abs(local.X) - s.Half.X, math.Abs(local.Y) - s.Half.Y}
	switch {
	case beyond.X > 0 && beyond.Y > 0:
		distance = beyond.Len()
		normal = Vec{math.Copysign(beyond.X, local.X), math.Copysign(beyond.Y, local.Y)}.Scale(1 / distance)
	case beyond.X > beyond.Y:
		distance, normal = beyond.X, Vec{math.Copysign(1, local.X), 0}
	default:
		distance, normal = beyond.Y, Vec{0, math.Copysign(1, local.Y)}
	}
	return distance, normal.turn(s.Axis)
}

// compare orders shapes by value, to settle ties without regard to insertion order.
func (s *Shape) compare(o *Shape) int {
	return cmp.Or(
		compareVecs(s.Center, o.Center),
		cmp.Compare(s.Radius, o.Radius),
		compareVecs(s.Half, o.Half),
		compareVecs(s.Axis, o.Axis),
	)
}

func compareVecs(a, b Vec) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) }
