package synth

import "math"

// sineSteps is enough for a table whose errors are 130 dB down.
const sineSteps = 4096

// sineTable holds one cycle, and its first value again.
var sineTable = func() (table [sineSteps + 1]float64) {
	for i := range table {
		table[i] = math.Sin(2 * math.Pi * float64(i) / sineSteps)
	}
	return table
}()

// sine returns the sine of a phase in cycles, which is not negative.
func sine(phase float64) float64 {
	place := phase * sineSteps
	step := int64(place)
	i := step & (sineSteps - 1)
	return sineTable[i] + (sineTable[i+1]-sineTable[i])*(place-float64(step))
}
