package sound

// The notes of D Dorian that cues use, as MIDI numbers.
const (
	d2, a2             = 38, 45
	d3, f3, a3         = 50, 53, 57
	c4, d4, f4, g4, a4 = 60, 62, 65, 67, 69
	c5, d5, e5, f5, a5 = 72, 74, 76, 77, 81
	d6, e6             = 86, 88
)
