package paint

// Smoothstep is 0 up to from and 1 past to, and rises smoothly between them. It falls
// instead if to is the smaller.
func Smoothstep(from, to, x float64) float64 {
	t := min(max((x-from)/(to-from), 0), 1)
	return t * t * (3 - 2*t)
}
