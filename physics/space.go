package physics

// Collider is a shape in a [Space].
type Collider struct {
	Shape Shape
	Layer Layer
	Owner uint64 // the caller's name for the thing; zero is nobody
}

// Handle names a collider in the Space that issued it. The zero Handle, like
// that of a removed collider, names nothing.
type Handle uint64

// Space is an index of colliders. It is right at any coordinates and quick
// within 2048 m of the origin, and takes memory only where colliders are.
//
// Queries and moves allocate nothing once its buffers have grown. They share
// those buffers, so a Space belongs to one goroutine at a time.
type Space struct {
	grid   grid
	slots  []slot
	vacant []int32
	found  []int32
	near   []*Shape
}

type slot struct {
	Collider
	// generation is odd while the slot is taken, so that no live Handle is zero or reissued.
	generation uint32
}

// NewSpace returns an empty Space.
func NewSpace() *Space {
	return &Space{grid: grid{links: make([]link, 1)}}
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
	taken.Collider = c
	taken.generation++
	s.grid.add(at, c.Layer, spanOf(c.Shape.Bounds()))
	return Handle(taken.generation)<<32 | Handle(at)
}

// Remove takes out the collider that h names, if any.
func (s *Space) Remove(h Handle) {
	at, ok := s.resolve(h)
	if !ok {
		return
	}
	s.grid.remove(at, spanOf(s.slots[at].Shape.Bounds()))
	s.slots[at].generation++
	s.vacant = append(s.vacant, at)
}

// Move puts the collider that h names, if any, at center, whatever lies in the way.
func (s *Space) Move(h Handle, center Vec) {
	at, ok := s.resolve(h)
	if !ok {
		return
	}
	c := &s.slots[at]
	before := spanOf(c.Shape.Bounds())
	c.Shape.Center = center
	if after := spanOf(c.Shape.Bounds()); after != before {
		s.grid.remove(at, before)
		s.grid.add(at, c.Layer, after)
	}
}

// Overlap appends to dst each collider in mask that overlaps shape, once. Their
// order follows the history of the Space: sort them where it decides an outcome.
func (s *Space) Overlap(shape Shape, mask Layer, dst []Collider) []Collider {
	for _, at := range s.candidates(shape.Bounds(), mask) {
		if c := &s.slots[at].Collider; shape.Overlaps(c.Shape) {
			dst = append(dst, *c)
		}
	}
	return dst
}

// Touches reports whether any collider in mask overlaps shape.
func (s *Space) Touches(shape Shape, mask Layer) bool {
	for _, at := range s.candidates(shape.Bounds(), mask) {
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

// candidates returns the slots in mask that may reach into area. The next call overwrites them.
func (s *Space) candidates(area Rect, mask Layer) []int32 {
	s.found = s.grid.collect(spanOf(area), mask, s.found[:0])
	return s.found
}
