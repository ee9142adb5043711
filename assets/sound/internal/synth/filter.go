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
	wet := c.combs(seconds).allPass(347).allPass(113).Fade(0, seconds/2)
	return wet.scale(wetness).Add(0, 1, c)
}

// combs returns repeats of the clip, each duller than the last, which die away in so many seconds.
func (c Clip) combs(seconds float64) Clip {
	// The delays share no factor, so that their echoes do not line up into a pitch.
	delays := [...]int{1327, 1559, 1801, 2053, 2311, 2609}
	var combs [len(delays)]struct {
		delayLine
		feedback, lowPassed float32
	}
	for i, delay := range delays {
		combs[i].samples, combs[i].feedback = make(Clip, delay), float32(math.Pow(0.001, float64(delay)/Rate/seconds))
	}
	wet := make(Clip, len(c)+samples(seconds))
	copy(wet, c)
	for i, dry := range wet {
		var sum float32
		for k := range combs {
			comb := &combs[k]
			slot := comb.next()
			sum += *slot
			comb.lowPassed += 0.6 * (*slot - comb.lowPassed)
			*slot = comb.lowPassed*comb.feedback + dry
		}
		wet[i] = sum
	}
	return wet
}

// allPass blurs separate echoes and keeps their colour.
func (c Clip) allPass(delay int) Clip {
	line := delayLine{samples: make(Clip, delay)}
	for i, s := range c {
		slot := line.next()
		fed := s + 0.5**slot
		c[i], *slot = *slot-0.5*fed, fed
	}
	return c
}

// delayLine is a ring of samples.
type delayLine struct {
	samples Clip
	at      int
}

// next returns the oldest sample, for the caller to read and replace.
func (d *delayLine) next() *float32 {
	if d.at++; d.at == len(d.samples) {
		d.at = 0
	}
	return &d.samples[d.at]
}
