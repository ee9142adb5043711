package physics

import "math"

// The functions of math that are not exact give different last bits on different
// processors. Those here use only operations that are rounded alike everywhere.

// Sin returns the sine of an angle.
func Sin(angle float64) float64 { return Heading(angle).Y }

// Cos returns the cosine of an angle.
func Cos(angle float64) float64 { return Heading(angle).X }

// Heading returns the unit vector that points along angle.
func Heading(angle float64) Vec {
	// The head of a quarter turn has 33 bits, so its product with a count below
	// a million is exact.
	const (
		head = 0x1.921fb544p0
		tail = math.Pi/2 - head
	)
	if math.Abs(angle) > 1e6 {
		angle = math.Mod(angle, 2*math.Pi)
	}
	quarters := math.RoundToEven(angle * (2 / math.Pi))
	rest := angle - float64(quarters*head) - float64(quarters*tail)
	v := Vec{series(1, rest, cosineTerms[:]), series(rest, rest, sineTerms[:])}
	for range int(quarters) & 3 {
		v = v.Perp()
	}
	return v
}

// Angle returns the direction of v, in [-π, π]. That of the zero vector is 0 or ±π.
func (v Vec) Angle() float64 {
	x, y := math.Abs(v.X), math.Abs(v.Y)
	var angle float64
	switch {
	case y == 0:
	case y <= x:
		angle = arctangent(y / x)
	default:
		angle = math.Pi/2 - arctangent(x/y)
	}
	if math.Signbit(v.X) {
		angle = math.Pi - angle
	}
	return math.Copysign(angle, v.Y)
}

// arctangent takes a slope from 0 to 1. It starts from the nearest quarter, which
// leaves at most an eighth for the series.
func arctangent(slope float64) float64 {
	if math.IsNaN(slope) {
		return slope
	}
	quarters := math.RoundToEven(slope * 4)
	nearest := float64(quarters / 4)
	rest := (slope - nearest) / (1 + float64(slope*nearest))
	return arctangentOfQuarters[int(quarters)] + series(rest, rest, arctangentTerms[:])
}

var arctangentOfQuarters = [...]float64{0, 0.24497866312686415417, 0.46364760900080611621, 0.64350110879328438680, math.Pi / 4}

// Taylor coefficients after the first, as far as they reach the last bit.
var (
	sineTerms       = [...]float64{-1. / 6, 1. / 120, -1. / 5040, 1. / 362880, -1. / 39916800, 1. / 6227020800, -1. / 1307674368000, 1. / 355687428096000}
	cosineTerms     = [...]float64{-1. / 2, 1. / 24, -1. / 720, 1. / 40320, -1. / 3628800, 1. / 479001600, -1. / 87178291200, 1. / 20922789888000}
	arctangentTerms = [...]float64{-1. / 3, 1. / 5, -1. / 7, 1. / 9, -1. / 11, 1. / 13, -1. / 15, 1. / 17}
)

// series returns first × (1 + terms[0]x² + terms[1]x⁴ + …).
func series(first, x float64, terms []float64) float64 {
	square, sum := x*x, 0.0
	for i := len(terms) - 1; i >= 0; i-- {
		sum = float64((sum + terms[i]) * square)
	}
	return first + float64(first*sum)
}
