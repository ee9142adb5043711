package physics

import (
	"cmp"
	"math"
)

// flush is how far two shapes may sink into each other and still only touch.
// It absorbs the rounding in shapes that were laid edge to edge.
const flush = 1e-9

// Shape is a circle or a rotated box. Make one with [Circle] or [Box]: it needs its Axis.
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
	return Vec{float64(cos*s.Half.X) + float64(sin*s.Half.Y) + s.Radius, float64(sin*s.Half.X) + float64(cos*s.Half.Y) + s.Radius}
}

// shadows reports whether neither axis of the box s separates it from the box o.
func (s *Shape) shadows(o *Shape) bool {
	offset := o.Center.Sub(s.Center).unturn(s.Axis)
	reach := o.reach(o.Axis.unturn(s.Axis)).Add(s.Half)
	return math.Abs(offset.X) < reach.X-flush && math.Abs(offset.Y) < reach.Y-flush
}

// beyond returns how far local, a point in the frame of s, lies past its box
// along each axis. A circle's box is its center, so one formula serves both
// shapes, without a branch for a mixed crowd of them to mispredict.
func (s *Shape) beyond(local Vec) Vec {
	return Vec{positive(math.Abs(local.X) - s.Half.X), positive(math.Abs(local.Y) - s.Half.Y)}
}

func positive(x float64) float64 { return (x + math.Abs(x)) / 2 }

// nearer reports whether p is no further from s than distance, which is not negative.
func (s *Shape) nearer(p Vec, distance float64) bool {
	distance += s.Radius
	return s.beyond(p.Sub(s.Center).unturn(s.Axis)).LenSq() <= distance*distance
}

// surface returns the signed distance from the outline to p, and the unit
// direction in which that distance grows fastest.
func (s *Shape) surface(p Vec) (distance float64, normal Vec) {
	local := p.Sub(s.Center).unturn(s.Axis)
	way := s.beyond(local)
	if distance = way.Len(); distance > 0 {
		normal = Vec{way.X / distance, way.Y / distance}
	} else {
		distance, normal = s.nearestFace(local)
	}
	return distance - s.Radius, Vec{math.Copysign(normal.X, local.X), math.Copysign(normal.Y, local.Y)}.turn(s.Axis)
}

// nearestFace is surface for a point in the box, in the frame of s and without signs.
func (s *Shape) nearestFace(local Vec) (distance float64, normal Vec) {
	x, y := math.Abs(local.X)-s.Half.X, math.Abs(local.Y)-s.Half.Y
	if x > y {
		return x, Vec{1, 0}
	}
	return y, Vec{0, 1}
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
