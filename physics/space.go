package physics

import "iter"

// Collider is a shape in a [Space].
type Collider struct {
	Shape Shape
	Layer Layer
	Owner uint64 // the caller's name for the thing; zero is nobody
}

// Handle names a collider in the Space that issued it. The zero Handle, like
// that of a removed collider, names nothing.
type Handle uint64

// Space is an index of colliders that stand still. It is right at any coordinates and
// quick within [Extent] of the origin, and takes memory only where colliders are.
//
// Queries write nothing to it, so any number of goroutines may make them while
// none changes it. They allocate nothing unless they look among more than [queryRoom] colliders.
type Space struct {
	grid   grid
	slots  []slot
	vacant []int32
}

type slot struct {
	Collider
	filed footprint
	// generation is odd while the slot is taken, so that no live Handle is zero or reissued.
	generation uint32
}

// NewSpace returns an empty Space.
func NewSpace() *Space {
	return &Space{}
}

// Insert adds c and returns its handle.
func (s *Space) Insert(c Collider) Handle {
	at := int32(len(s.slots))
	if last := len(s.vacant) - 1; last >= 0 {
		at, s.vacant = s.vacant[last], s.vacant[:last]
	} else {
		s.slots = append(s.slots, slot{})
	}
	taken := &s.slots[at]
	taken.Collider, taken.filed = c, footprintOf(c.Shape.Bounds())
	taken.generation++
	s.grid.add(at, c.Layer, taken.filed)
	return Handle(taken.generation)<<32 | Handle(at)
}

// Remove takes out the collider that h names, if any.
func (s *Space) Remove(h Handle) {
	at, ok := s.resolve(h)
	if !ok {
		return
	}
	s.grid.remove(at, s.slots[at].filed)
	s.slots[at].generation++
	s.vacant = append(s.vacant, at)
}

// Overlapping yields each collider in mask that overlaps shape, once, and never allocates.
// Their order follows the history of the Space: sort them where it decides an outcome.
func (s *Space) Overlapping(shape Shape, mask Layer) iter.Seq[*Collider] {
	return func(yield func(*Collider) bool) {
		s.grid.visit(footprintOf(shape.Bounds()), mask, func(at int32) bool {
			c := &s.slots[at].Collider
			return !shape.Overlaps(c.Shape) || yield(c)
		})
	}
}

// Overlap appends to dst what Overlapping yields.
func (s *Space) Overlap(shape Shape, mask Layer, dst []Collider) []Collider {
	for c := range s.Overlapping(shape, mask) {
		dst = append(dst, *c)
	}
	return dst
}

// Touches reports whether any collider in mask overlaps shape.
func (s *Space) Touches(shape Shape, mask Layer) bool {
	var room [queryRoom]int32
	for _, at := range s.candidates(shape.Bounds(), mask, room[:0]) {
		if shape.Overlaps(s.slots[at].Shape) {
			return true
		}
	}
	return false
}

func (s *Space) resolve(h Handle) (at int32, ok bool) {
	index, generation := uint32(h), uint32(h>>32)
	return int32(index), generation%2 == 1 && index < uint32(len(s.slots)) && s.slots[index].generation == generation
}

// queryRoom is how many colliders a query has room for on its stack.
const queryRoom = 64

// candidates appends the slots in mask that may reach into area.
func (s *Space) candidates(area Rect, mask Layer, dst []int32) []int32 {
	return s.grid.collect(footprintOf(area), mask, dst)
}
