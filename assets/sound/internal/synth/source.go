package synth

import (
	"math"
	"math/rand/v2"
)

// Note returns the frequency of a MIDI note, where 69 is the A of 440 Hz.
func Note(midi int) float64 { return 440 * math.Exp2(float64(midi-69)/12) }

// Tone is a sine wave whose frequency follows a curve.
func Tone(seconds float64, hz Curve) Clip {
	c, phase := silence(seconds), 0.0
	for i := range c {
		c[i] = float32(sine(phase))
		phase += hz.at(i, len(c)) / Rate
	}
	return c
}

// Noise is a hiss around a moving frequency. A q near 1 is a breath,
// and near 10 a whistle.
func Noise(seconds float64, hz Curve, q float64) Clip {
	c := silence(seconds)
	random := rand.New(rand.NewPCG(uint64(len(c)), math.Float64bits(hz[0])))
	for i := range c {
		c[i] = 2*random.Float32() - 1
	}
	return c.bandPass(hz, q).bandPass(hz, 0.6).Normalise(1)
}

// Grains scatters count short ticks around a frequency, as of gravel, snow or
// burning wood. Most are faint and a few are loud.
func Grains(seconds float64, count int, hz float64) Clip {
	c := silence(seconds)
	random := rand.New(rand.NewPCG(uint64(count), math.Float64bits(hz)))
	for range count {
		tick := Noise(0.008+0.02*random.Float64(), Curve{hz * (0.6 + 0.8*random.Float64())}, 2).Decay()
		c = c.Add(seconds*random.Float64(), math.Pow(0.2+0.8*random.Float64(), 3), tick)
	}
	return c.Normalise(1)
}

// Overtones lists the overtones of a struck body, as multiples of its pitch.
type Overtones []float64

// The materials.
var (
	Wood  = Overtones{1, 1.58, 2.57, 4.1}
	Metal = Overtones{1, 1.51, 2.76, 4.07, 5.4}
	Glass = Overtones{1, 2, 4.01}
)

// Strike strikes a body once. Each overtone is weaker and briefer than the last.
func Strike(seconds, hz float64, body Overtones) Clip {
	var c Clip
	for i, ratio := range body {
		rank := float64(i + 1)
		c = c.Add(0, math.Pow(rank, -1.3), Tone(seconds/math.Sqrt(rank), Curve{hz * ratio}).Decay())
	}
	return c.Normalise(1)
}

// Pluck is a gut string plucked with a finger, as on a lyre.
func Pluck(seconds, hz float64) Clip {
	const (
		harmonics = 9
		finger    = 0.22 // how far along the string it is plucked
	)
	var c Clip
	for i := range harmonics {
		n := float64(i + 1)
		partial := Tone(seconds/math.Pow(n, 0.75), Curve{hz * n}).Decay()
		c = c.Add(0, sine(n*finger/2)/math.Pow(n, 1.5), partial)
	}
	return c.Fade(0.004, 0.05).Normalise(1)
}

// Vocal is a buzz at a moving pitch, heard through a formant at
// a moving frequency. Roughness, from 0 to 1, makes the pitch unsteady.
func Vocal(seconds float64, pitch, formant Curve, roughness float64) Clip {
	c := silence(seconds)
	random := rand.New(rand.NewPCG(uint64(len(c)), math.Float64bits(pitch[0])))
	phase, jitter := 0.0, 1.0
	for i := range c {
		step := jitter * pitch.at(i, len(c)) / Rate
		c[i] = float32(saw(phase, step))
		if phase += step; phase >= 1 {
			phase--
			jitter = 1 + roughness*(random.Float64()-0.5)
		}
	}
	return c.bandPass(formant, 2.5).bandPass(formant, 0.6).Fade(seconds/8, seconds/2).Normalise(1)
}

// saw rounds off a sawtooth's jump over one step each way, which keeps it from
// aliasing.
func saw(phase, step float64) float64 {
	s := 2*phase - 1
	if t := 1 - phase/step; t > 0 {
		return s + t*t
	}
	if t := 1 - (1-phase)/step; t > 0 {
		return s - t*t
	}
	return s
}
