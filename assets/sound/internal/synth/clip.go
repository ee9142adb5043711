// Package synth makes short mono sounds from strings, bells, voices and
// noise. The same calls always give the same samples.
package synth

import "math"

// Rate is the number of samples in a second.
const Rate = 44100

// Clip is a mono sound. Methods that return a Clip may reuse the receiver's
// memory, so a clip is passed on and not kept.
type Clip []float32

// silence returns a clip of the given length with nothing in it.
func silence(seconds float64) Clip { return make(Clip, samples(seconds)) }

func samples(seconds float64) int { return int(seconds * Rate) }

// Add mixes in another clip from a time onward, and grows to hold it.
func (c Clip) Add(at, gain float64, other Clip) Clip {
	start := samples(at)
	if short := start + len(other) - len(c); short > 0 {
		c = append(c, make(Clip, short)...)
	}
	for i, s := range other {
		c[start+i] += s * float32(gain)
	}
	return c
}

// Peak returns the size of the largest sample.
func (c Clip) Peak() float64 {
	// Without their signs, floats are ordered as their bits are, and those compare far faster.
	const sign = 1 << 31
	var peak uint32
	for _, s := range c {
		peak = max(peak, math.Float32bits(s)&^sign)
	}
	return float64(math.Float32frombits(peak))
}

// Normalise scales the clip so that its largest sample is peak.
func (c Clip) Normalise(peak float64) Clip {
	if now := c.Peak(); now > 0 {
		return c.scale(peak / now)
	}
	return c
}

func (c Clip) scale(gain float64) Clip {
	for i := range c {
		c[i] *= float32(gain)
	}
	return c
}

// Fade eases the clip up from silence and back down to it, over the given
// numbers of seconds.
func (c Clip) Fade(in, out float64) Clip {
	rise, fall := min(samples(in), len(c)), min(samples(out), len(c))
	for i := range rise {
		c[i] *= ease(i, rise)
	}
	for i := range fall {
		c[len(c)-1-i] *= ease(i, fall)
	}
	return c
}

func ease(i, n int) float32 {
	t := float32(i) / float32(n)
	return t * t * (3 - 2*t)
}

// Decay applies a percussive envelope: it starts at once, and has died away by
// its end.
func (c Clip) Decay() Clip {
	gain, keep := 1.0, math.Exp(-6/float64(len(c)))
	for i := range c {
		c[i] *= float32(gain)
		gain *= keep
	}
	return c.Fade(0.002, 0.01)
}

// Envelope multiplies the clip by a curve.
func (c Clip) Envelope(gain Curve) Clip {
	for i := range c {
		c[i] *= float32(gain.at(i, len(c)))
	}
	return c
}

// Tremolo makes the clip pulse hz times a second, by a depth from 0 to 1.
func (c Clip) Tremolo(hz, depth float64) Clip {
	for i := range c {
		c[i] *= float32(1 - depth*(0.5+0.5*sine(hz*float64(i)/Rate)))
	}
	return c
}

// CrossfadeLoop blends the last seconds of a noise into its first, so that it
// repeats with no seam.
func (c Clip) CrossfadeLoop(seconds float64) Clip {
	overlap := samples(seconds)
	end := len(c) - overlap
	for i := range overlap {
		in, out := math.Sincos(math.Pi / 2 * float64(i) / float64(overlap))
		c[i] = c[i]*float32(in) + c[end+i]*float32(out)
	}
	return c[:end]
}

// Curve is a value that passes through evenly spaced points in the course of
// a clip. One point is a constant.
type Curve []float64

// Times returns a copy of the curve with every value multiplied.
func (v Curve) Times(factor float64) Curve {
	scaled := make(Curve, len(v))
	for i, value := range v {
		scaled[i] = value * factor
	}
	return scaled
}

func (v Curve) at(i, n int) float64 {
	if len(v) == 1 {
		return v[0]
	}
	place := float64(i) / float64(n) * float64(len(v)-1)
	k := int(place)
	return v[k] + (v[k+1]-v[k])*(place-float64(k))
}
