package sound

import "math"

// compressor turns a loud stretch down as a whole, so that a battle is not many times as loud as a walk.
type compressor struct {
	power float64 // the mean square of the last moments
}

func (c *compressor) apply(frames []stereo) {
	const (
		threshold = 0.05 // of power, above which three decibels more come out as one
		averaging = 1.0 / (0.3 * SampleRate)
		floor     = 1e-12 // keeps the power from numbers so small that they are slow
	)
	for i, f := range frames {
		if c.power += (float64(f.power())/Channels + floor - c.power) * averaging; c.power > threshold {
			frames[i] = f.scale(math.Cbrt(threshold / c.power))
		}
	}
}

const (
	// ceiling is the largest sample that leaves the mixer. It leaves room for the peaks between samples.
	ceiling = 0.85
	// lookAhead is how many frames the limiter delays the sound by.
	lookAhead = 128
)

// limiter keeps every sample under the ceiling. It sees a peak coming and eases
// down to it, since a gain that drops at once flattens the wave and crackles.
type limiter struct {
	// cut is the fraction of loudness given up. It holds for so many more frames, and then recovers.
	cut  float64
	hold int

	// These two are rings of the last frames and their cuts, of which the oldest is at next.
	frames [lookAhead]stereo
	cuts   [lookAhead]float64
	next   int
	total  float64 // of the cuts
}

func (l *limiter) apply(frames []stereo) {
	const recovery = 1.0 / (0.15 * SampleRate)
	for i, f := range frames {
		switch peak := float64(max(f.left, -f.left, f.right, -f.right)); {
		case peak > ceiling:
			l.cut, l.hold = max(l.cut, 1-ceiling/peak), lookAhead
		case l.hold > 0:
			l.hold--
		default:
			l.cut = approach(l.cut, 0, recovery)
		}
		// Every cut since the oldest frame came in is deep enough for it, so their mean is too.
		frames[i] = l.frames[l.next].scale(1 - l.total/lookAhead)
		l.total += l.cut - l.cuts[l.next]
		l.frames[l.next], l.cuts[l.next] = f, l.cut
		l.next = (l.next + 1) % lookAhead
	}
}
