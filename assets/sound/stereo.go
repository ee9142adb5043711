package sound

import (
	"math"

	"hearthbond/physics"
)

// How far a sound carries, in metres.
const (
	shortRange = 14.0
	midRange   = 32.0
	longRange  = 70.0
)

// stereo is a sample, or a gain, for each ear.
type stereo struct{ left, right float32 }

func (s stereo) add(t stereo) stereo { return stereo{s.left + t.left, s.right + t.right} }

func (s stereo) scale(k float64) stereo { return stereo{s.left * float32(k), s.right * float32(k)} }

func (s stereo) power() float32 { return s.left*s.left + s.right*s.right }

// spatialGain returns the gain of a sound at an offset from the listener. It is
// nothing from maxDistance onward, and never wholly in one ear.
func spatialGain(offset physics.Vec, maxDistance float64) stereo {
	const (
		widest     = 0.75
		screenEdge = 14.0 // metres east or west at which the pan is widest
	)
	closeness := clamp01(1 - offset.Len()/maxDistance)
	if closeness == 0 {
		return stereo{}
	}
	return panned(widest*max(-1, min(offset.X/screenEdge, 1)), closeness*closeness)
}

// panned shares a gain between the ears at a constant power, from -1 for the left alone to 1 for the right.
func panned(pan, gain float64) stereo {
	right, left := math.Sincos((pan + 1) * math.Pi / 4)
	return stereo{float32(left), float32(right)}.scale(math.Sqrt2 * gain)
}
