package physics

const (
	// skin is the gap that a body keeps, so that rounding never leaves it overlapping.
	skin = 1e-6
	// maxDeflections bounds the surfaces that one move may glance off. What is
	// left of the move after that is dropped.
	maxDeflections = 6
)

// Slide returns where a circle at from ends up when it tries to move by delta.
// It is first pushed out of the colliders in mask that it overlaps, and then
// slides along those that it meets, never through one, however long delta is.
//
// A collider that is exactly this circle is taken for the body itself and
// ignored, so a body may collide with its own layer. A move that is not finite
// goes nowhere. Insertion order never changes the result.
func (s *Space) Slide(from Vec, radius float64, delta Vec, mask Layer) Vec {
	if !from.Finite() || !delta.Finite() {
		return from
	}
	b := body{space: s, self: Circle(from, radius), radius: radius + skin, mask: mask}
	near, overlapping := b.surroundings(from, delta.Len())
	if overlapping {
		from = b.pushOut(from)
		near, _ = b.surroundings(from, delta.Len())
	}
	return glide(near, from, b.radius, delta)
}

// body is the circle that one call of Slide moves.
type body struct {
	space  *Space
	self   Shape
	radius float64 // with the skin
	mask   Layer
}

// surroundings returns the shapes that the body can meet within travel of at,
// and whether it overlaps one there. The next call overwrites them.
func (b *body) surroundings(at Vec, travel float64) (near []*Shape, overlapping bool) {
	s, reach := b.space, b.radius+travel
	near = s.near[:0]
	for _, index := range s.candidates(Around(at, reach), b.mask) {
		shape := &s.slots[index].Shape
		if shape.Center == b.self.Center && *shape == b.self {
			continue
		}
		if distance, _ := shape.surface(at); distance <= reach {
			near = append(near, shape)
			overlapping = overlapping || distance < b.radius-skin/2
		}
	}
	s.near = near
	return near, overlapping
}

// glide moves a circle by wish, turning along each shape that it meets. Every
// leg is the wish itself less its part into one surface, so every leg gains
// ground in the wished direction and a held course settles instead of jittering.
func glide(near []*Shape, at Vec, radius float64, wish Vec) Vec {
	leg := wish
	var previous Vec
	for range maxDeflections {
		fraction, normal, ok := firstContact(near, at, radius, leg)
		if !ok {
			return at.Add(leg)
		}
		at, wish = at.Add(leg.Scale(fraction)), wish.Scale(1-fraction)
		leg = wish.Sub(normal.Scale(min(wish.Dot(normal), 0)))
		if cornered := fraction == 0 && presses(leg, previous); cornered || leg.LenSq() < flush*flush {
			break
		}
		previous = normal
	}
	return at
}

func firstContact(near []*Shape, at Vec, radius float64, delta Vec) (fraction float64, normal Vec, ok bool) {
	var first *Shape
	for _, shape := range near {
		f, n, met := shape.cast(at, radius, delta)
		if met && (first == nil || f < fraction || f == fraction && shape.compare(first) < 0) {
			first, fraction, normal = shape, f, n
		}
	}
	return fraction, normal, first != nil
}
