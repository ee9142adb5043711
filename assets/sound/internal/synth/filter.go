package synth

import "math"

// bandPass keeps what lies near a moving frequency. It is a trapezoidal
// state-variable filter, which stays stable however fast the frequency moves.
func (c Clip) bandPass(hz Curve, q float64) Clip {
	const retune = 32 // samples between readings of the curve
	var g, scale, s1, s2 float64
	for i, s := range c {
		if i%retune == 0 {
			g = math.Tan(math.Pi * hz.at(i, len(c)) / Rate)
			scale = 1 / (1 + g*(g+1/q))
		}
		band := scale * (s1 + g*(float64(s)-s2))
		s1, s2 = 2*band-s1, s2+2*g*band
		c[i] = float32(band / q)
	}
	return c
}

// Reverb adds the echo of a large room, which lasts for seconds after the clip.
func (c Clip) Reverb(seconds float64) Clip {
	const wetness = 0.12
	wet := make(Clip, len(c)+samples(seconds))
	// The delays share no factor, so that their echoes do not line up into a pitch.
	for _, delay := range []int{1327, 1559, 1801, 2053, 2311, 2609} {
		c.combInto(wet, delay, float32(math.Pow(0.001, float64(delay)/Rate/seconds)))
	}
	return Clip{}.Add(0, wetness, wet.allPass(347).allPass(113).Fade(0, seconds/2)).Add(0, 1, c)
}

// combInto adds repeats of the clip to wet, each duller than the last.
func (c Clip) combInto(wet Clip, delay int, feedback float32) {
	line := make(Clip, delay)
	var lowPassed float32
	for i := range wet {
		slot := &line[i%delay]
		wet[i] += *slot
		lowPassed += 0.6 * (*slot - lowPassed)
		*slot = lowPassed * feedback
		if i < len(c) {
			*slot += c[i]
		}
	}
}

// allPass is an all-pass filter: it blurs separate echoes and keeps their colour.
func (c Clip) allPass(delay int) Clip {
	line := make(Clip, delay)
	for i, s := range c {
		slot := &line[i%delay]
		fed := s + 0.5**slot
		c[i], *slot = *slot-0.5*fed, fed
	}
	return c
}
