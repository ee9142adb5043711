// Package soundtest measures sound for tests.
package soundtest

import (
	"math"
	"slices"
)

// Loudness returns the integrated loudness of sound at 44.1 kHz in LUFS, by the method of ITU-R BS.1770.
func Loudness(left, right []float32) float64 {
	const hop, hopsToBlock = 4410, 4 // blocks of 400 ms, every 100
	l, r := weighted(left), weighted(right)
	hops := make([]float64, len(l)/hop) // the energy in each
	for i := range len(hops) * hop {
		hops[i/hop] += l[i]*l[i] + r[i]*r[i]
	}
	var blocks []float64
	for start := 0; start+hopsToBlock <= len(hops); start++ {
		blocks = append(blocks, mean(hops[start:start+hopsToBlock])/hop)
	}
	// Silence does not count, and then nor does what is 10 LU under the rest.
	blocks = slices.DeleteFunc(blocks, func(power float64) bool { return lufs(power) < -70 })
	gate := mean(blocks) / 10
	return lufs(mean(slices.DeleteFunc(blocks, func(power float64) bool { return power < gate })))
}

func lufs(power float64) float64 { return -0.691 + 10*math.Log10(power) }

func mean(values []float64) (mean float64) {
	for _, v := range values {
		mean += v / float64(len(values))
	}
	return mean
}

// weighted applies the K-weighting: a shelf for the head, and a high-pass.
func weighted(samples []float32) []float64 {
	out := make([]float64, len(samples))
	for i, s := range samples {
		out[i] = float64(s)
	}
	for _, f := range [...]struct{ b0, b1, b2, a1, a2 float64 }{
		{1.530841230, -2.650979995, 1.169079080, -1.663655113, 0.712595428},
		{1, -2, 1, -1.989169674, 0.989199036},
	} {
		var z1, z2 float64
		for i, x := range out {
			out[i] = f.b0*x + z1
			z1, z2 = f.b1*x-f.a1*out[i]+z2, f.b2*x-f.a2*out[i]
		}
	}
	return out
}
