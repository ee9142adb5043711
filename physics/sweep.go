package physics

import (
	"cmp"
	"math"
)

// A long path is searched a leg at a time, so that it costs its length and not
// the area of its bounds, and so that an early hit ends the search.
const (
	legLength = 4 * cellSize
	maxLegs   = 1024
)

// Hit is the first collider on a path.
type Hit struct {
	Collider Collider
	Fraction float64 // of the path that is free, from 0 to 1
	Normal   Vec     // the unit vector out of the collider, where it is met
}

// Raycast returns the first collider in mask on the segment between from and
// to. One that holds from is hit at once. The colliders of ignoreOwner are
// passed over, unless it is zero. Insertion order never changes the result.
func (s *Space) Raycast(from, to Vec, mask Layer, ignoreOwner uint64) (Hit, bool) {
	return s.firstHit(from, 0, to, mask, ignoreOwner)
}

// Sweep returns the first collider in mask that a circle meets on its way
// between from and to. One that it overlaps at the start is hit at once if it
// holds the circle's center or the path leads deeper, so a circle may leave what
// it brushes. Insertion order never changes the result.
func (s *Space) Sweep(from Vec, radius float64, to Vec, mask Layer) (Hit, bool) {
	return s.firstHit(from, radius, to, mask, 0)
}

func (s *Space) firstHit(from Vec, radius float64, to Vec, mask Layer, ignoreOwner uint64) (first Hit, found bool) {
	delta := to.Sub(from)
	if !delta.Finite() {
		return Hit{}, false
	}
	legs := min(math.Floor(delta.Len()/legLength)+1, maxLegs)
	var room [queryRoom]int32
	for leg := 0.0; leg < legs && (!found || first.Fraction >= leg/legs); leg++ {
		area := spanning(from.Lerp(to, leg/legs), from.Lerp(to, (leg+1)/legs)).Grow(radius + flush)
		for _, at := range s.candidates(area, mask, room[:0]) {
			c := &s.slots[at].Collider
			if ignoreOwner != 0 && c.Owner == ignoreOwner {
				continue
			}
			if hit, ok := c.hit(from, radius, delta); ok && (!found || hit.before(&first)) {
				first, found = hit, true
			}
		}
	}
	return first, found
}

func (c *Collider) hit(from Vec, radius float64, delta Vec) (Hit, bool) {
	if distance, normal := c.Shape.surface(from); distance < -flush {
		return Hit{*c, 0, normal}, true
	}
	fraction, normal, ok := c.Shape.cast(from, radius, delta)
	return Hit{*c, fraction, normal}, ok
}

func (h *Hit) before(o *Hit) bool {
	if h.Fraction != o.Fraction {
		return h.Fraction < o.Fraction
	}
	a, b := &h.Collider, &o.Collider
	return cmp.Or(a.Shape.compare(&b.Shape), cmp.Compare(a.Layer, b.Layer), cmp.Compare(a.Owner, b.Owner)) < 0
}
