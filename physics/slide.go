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
// A move that is not finite goes nowhere. Insertion order never changes the result.
func (s *Space) Slide(from Vec, radius float64, delta Vec, mask Layer) Vec {
	if !from.Finite() || !delta.Finite() {
		return from
	}
	b := body{space: s, radius: radius + skin, mask: mask}
	travel := delta.Len()
	near := b.surroundings(from, travel)
	if len(near) == 0 {
		return from.Add(delta)
	}
	if b.overlaps(near, from) {
		from = b.pushOut(from)
		near = b.surroundings(from, travel)
	}
	return glide(near, from, b.radius, delta)
}

// body is the circle that one call of Slide moves.
type body struct {
	space  *Space
	radius float64 // with the skin
	mask   Layer
	found  [queryRoom]int32
	near   [queryRoom]*Shape
}

// surroundings returns the shapes that the body can meet within travel of at.
// The next call overwrites them.
func (b *body) surroundings(at Vec, travel float64) []*Shape {
	s, reach := b.space, b.radius+travel
	found, near := s.candidates(Around(at, reach), b.mask, b.found[:0]), b.near[:]
	if len(found) > len(near) {
		near = make([]*Shape, len(found))
	}
	count := 0
	for _, index := range found {
		shape := &s.slots[index].Shape
		near[count] = shape
		count += one(shape.nearer(at, reach))
	}
	return near[:count]
}

func (b *body) overlaps(near []*Shape, at Vec) bool {
	for _, shape := range near {
		if shape.nearer(at, b.radius-skin/2) {
			return true
		}
	}
	return false
}

// glide moves a circle by wish, turning along each shape that it meets. Every
// leg is the wish itself less its part into one surface, so every leg gains
// ground in the wished direction and a held course settles instead of jittering.
func glide(near []*Shape, at Vec, radius float64, wish Vec) Vec {
	leg := wish
	var along *Shape // what the leg runs along, and so cannot meet
	var alongNormal Vec
	for range maxDeflections {
		met, fraction, normal := firstContact(near, along, at, radius, leg)
		if met == nil {
			return at.Add(leg)
		}
		at, wish = at.Add(leg.Scale(fraction)), wish.Scale(1-fraction)
		leg = wish.Add(normal.Scale(positive(-wish.Dot(normal))))
		if cornered := presses(leg, alongNormal) && fraction == 0; cornered || leg.LenSq() < flush*flush {
			break
		}
		along, alongNormal = met, normal
	}
	return at
}

func firstContact(near []*Shape, except *Shape, at Vec, radius float64, delta Vec) (first *Shape, fraction float64, normal Vec) {
	for _, shape := range near {
		if shape == except {
			continue
		}
		f, n, met := shape.cast(at, radius, delta)
		if met && (first == nil || f < fraction || f == fraction && shape.compare(first) < 0) {
			first, fraction, normal = shape, f, n
		}
	}
	return first, fraction, normal
}
