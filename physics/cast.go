package physics

import "math"

// grazing is the slope at or below which a path runs along a surface and not into it.
const grazing = 1e-9

// cast finds where a circle that moves from from by delta first presses against
// s. A circle that starts in contact presses at once if it moves inward, and
// never otherwise, because a shape is convex.
func (s *Shape) cast(from Vec, radius float64, delta Vec) (fraction float64, normal Vec, ok bool) {
	distance, normal := s.surface(from)
	switch {
	case !presses(delta, normal):
		return 0, Vec{}, false
	case distance <= radius+flush:
		return 0, normal, true
	case s.round():
		fraction, normal, ok = castAtDisc(from.Sub(s.Center), delta, s.Radius+radius)
	default:
		fraction, normal, ok = castAtBox(from.Sub(s.Center).unturn(s.Axis), delta.unturn(s.Axis), s.Half, radius)
		normal = normal.turn(s.Axis)
	}
	return fraction, normal, ok && presses(delta, normal)
}

// presses reports whether delta leads into a surface that faces along normal.
func presses(delta, normal Vec) bool {
	inward := -delta.Dot(normal)
	return inward > 0 && inward*inward > grazing*grazing*delta.LenSq()
}

// castAtDisc sends a point from outside at a disc about the origin.
func castAtDisc(from, delta Vec, radius float64) (fraction float64, normal Vec, ok bool) {
	lengthSq, approach, miss := delta.LenSq(), -from.Dot(delta), from.Cross(delta)
	chordSq := float64(radius*radius*lengthSq) - float64(miss*miss)
	if approach <= 0 || chordSq < 0 {
		return 0, Vec{}, false
	}
	fraction = max(0, (approach-math.Sqrt(chordSq))/lengthSq)
	return fraction, from.Add(delta.Scale(fraction)).Unit(), fraction <= 1
}

// castAtBox sends a point from outside at an unturned box about the origin,
// grown by radius so that its corners are quarter discs.
func castAtBox(from, delta, half Vec, radius float64) (fraction float64, normal Vec, ok bool) {
	enterX, leaveX := slab(from.X, delta.X, half.X+radius)
	enterY, leaveY := slab(from.Y, delta.Y, half.Y+radius)
	fraction = max(enterX, enterY, 0)
	if fraction > min(leaveX, leaveY, 1) {
		return 0, Vec{}, false
	}
	at := from.Add(delta.Scale(fraction))
	switch {
	case radius > 0 && math.Abs(at.X) > half.X && math.Abs(at.Y) > half.Y:
		corner := Vec{math.Copysign(half.X, at.X), math.Copysign(half.Y, at.Y)}
		return castAtDisc(from.Sub(corner), delta, radius)
	case enterX > enterY:
		return fraction, Vec{math.Copysign(1, -delta.X), 0}, true
	default:
		return fraction, Vec{0, math.Copysign(1, -delta.Y)}, true
	}
}

// slab returns the fractions of delta between which from lies within half of zero.
func slab(from, delta, half float64) (enter, leave float64) {
	switch {
	case delta != 0:
		half = math.Copysign(half, delta)
		return (-half - from) / delta, (half - from) / delta
	case math.Abs(from) <= half:
		return math.Inf(-1), math.Inf(1)
	default:
		return math.Inf(1), math.Inf(-1)
	}
}
