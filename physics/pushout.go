package physics

import "math"

const (
	maxPushes = 8

	// A buried body looks for room on rings about itself.
	escapeStep     = 0.125 // metres between rings
	escapeRings    = 32
	escapeBearings = 16
)

// pushOut frees a body from the shapes that it overlaps, deepest first. Each
// push is itself a glide, so it never forces the body into or through another
// shape, and a body with no room stays where it is instead of rattling.
func (b *body) pushOut(at Vec) Vec {
	for range maxPushes {
		depth, normal := b.deepest(at)
		if depth <= skin/2 {
			return at
		}
		near := b.surroundings(at, depth)
		pushed := glide(near, at, b.radius, normal.Scale(depth))
		if pushed == at {
			break
		}
		at = pushed
	}
	if depth, _ := b.deepest(at); depth >= b.radius-flush {
		return b.escape(at)
	}
	return at
}

// deepest returns how far the body sinks into the shape that it overlaps most, and the way out.
func (b *body) deepest(at Vec) (depth float64, normal Vec) {
	var worst *Shape
	near := b.surroundings(at, 0)
	for _, shape := range near {
		distance, n := shape.surface(at)
		if d := b.radius - distance; worst == nil || d > depth || d == depth && shape.compare(worst) < 0 {
			worst, depth, normal = shape, d, n
		}
	}
	return depth, normal
}

// escape finds the nearest room for a body whose center is buried where shapes
// push it into one another, as in the seam of a wall that was built on top of it.
func (b *body) escape(at Vec) Vec {
	near := b.surroundings(at, escapeRings*escapeStep)
	for ring := 1.0; ring <= escapeRings; ring++ {
		for bearing := range escapeBearings {
			way := Heading(2 * math.Pi * float64(bearing) / escapeBearings).Scale(ring * escapeStep)
			if b.canEscape(near, at, way) {
				return at.Add(way)
			}
		}
	}
	return at
}

// canEscape reports whether there is room at the end of way, and the body's
// center crosses no shape on it but those that it is buried in.
func (b *body) canEscape(near []*Shape, at, way Vec) bool {
	for _, shape := range near {
		if shape.Distance(at.Add(way)) < b.radius {
			return false
		}
		if _, _, crosses := shape.cast(at, 0, way); crosses && shape.Distance(at) > flush {
			return false
		}
	}
	return true
}
