package content

import "math/rand/v2"

// Span is the least and the most of a number that is left to chance. A pack may write one number for both.
type Span[T int | float64] [2]T

// DrawCount returns a whole number of a span. Where there is no choice it takes nothing from random.
func DrawCount(s Span[int], random *rand.Rand) int {
	if s[0] == s[1] {
		return s[0]
	}
	return s[0] + random.IntN(s[1]-s[0]+1)
}

// DrawNumber is [DrawCount] for any number.
func DrawNumber(s Span[float64], random *rand.Rand) float64 {
	if s[0] == s[1] {
		return s[0]
	}
	return s[0] + float64(random.Float64()*(s[1]-s[0]))
}
