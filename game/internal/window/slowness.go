package window

// slowness tells a machine that is too slow from one that stalls now and then. The zero slowness is ready.
type slowness struct {
	frames, late int
	seconds      float64
}

// add notes how many seconds a frame took, and reports whether most frames of the last few seconds were late.
func (s *slowness) add(seconds float64) bool {
	// 28 frames a second leave room for a display of 30 Hz. A stall counts for no more than longest.
	const late, longest, span = 1.0 / 28, 0.25, 3
	if s.frames, s.seconds = s.frames+1, s.seconds+min(seconds, longest); seconds > late {
		s.late++
	}
	if s.seconds < span {
		return false
	}
	slow := 2*s.late > s.frames
	*s = slowness{}
	return slow
}
