package physics

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestHeadingAndAngleAgreeWithMath(t *testing.T) {
	const tolerance = 1e-15
	random := rand.New(rand.NewPCG(1, 2))
	for range 100_000 {
		angle := (random.Float64() - 0.5) * math.Pow(10, random.Float64()*8-3)
		sin, cos := math.Sincos(angle)
		if got := Heading(angle); !(got.Dist(V(cos, sin)) <= tolerance) {
			t.Fatalf("Heading(%v) = %v, want (%v, %v)", angle, got, cos, sin)
		}
		v := V(cos, sin).Scale(math.Pow(10, random.Float64()*12-6))
		if got, want := v.Angle(), math.Atan2(v.Y, v.X); !(math.Abs(got-want) <= tolerance) {
			t.Fatalf("the angle of %v is %v, want %v", v, got, want)
		}
	}
}

func TestTheAxesAndDiagonalsHaveExactAngles(t *testing.T) {
	steps := []float64{-1, math.Copysign(0, -1), 0, 1}
	for _, x := range steps {
		for _, y := range steps {
			if got, want := V(x, y).Angle(), math.Atan2(y, x); got != want {
				t.Errorf("the angle of (%v, %v) is %v, want %v", x, y, got, want)
			}
		}
	}
}

func TestWildNumbersGiveAUnitVectorOrNaN(t *testing.T) {
	if got := Heading(1e300).Len(); !(math.Abs(got-1) < 1e-15) {
		t.Errorf("a huge angle has a heading of length %v", got)
	}
	for _, wild := range []float64{math.NaN(), math.Inf(1)} {
		if Heading(wild).Finite() || !math.IsNaN(V(wild, wild).Angle()) {
			t.Errorf("%v gave a number", wild)
		}
	}
}
