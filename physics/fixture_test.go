package physics

import (
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"pgregory.net/rapid"
)

// TestMain fixes the property tests' cases; the -rapid flags still override it.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

const everything = ^Layer(0)

// dice spreads values evenly, where rapid's own floats crowd about zero.
type dice struct{ *rand.Rand }

func drawDice(t *rapid.T) dice { return dice{rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))} }

func (d dice) between(lo, hi float64) float64 { return lo + d.Float64()*(hi-lo) }
func (d dice) angle() float64                 { return d.between(0, 2*math.Pi) }

func (d dice) point(in Rect) Vec {
	return V(d.between(in.Min.X, in.Max.X), d.between(in.Min.Y, in.Max.Y))
}

// shape is often on whole metres and square to the axes, as built things are, to provoke ties.
func (d dice) shape(in Rect) Shape {
	at := d.point(in)
	switch d.IntN(3) {
	case 0:
		return Circle(at, d.between(0.1, 2))
	case 1:
		return Box(at, V(d.between(0.05, 4), d.between(0.05, 1)), d.angle())
	default:
		return Box(V(math.Round(at.X), math.Round(at.Y)), V(1, 0.1), float64(d.IntN(4))*math.Pi/2)
	}
}

// drawArea returns a patch at the origin, across the index's edge or far beyond it.
func drawArea(t *rapid.T) Rect {
	return Around(rapid.SampledFrom([]Vec{{}, {-640, 1024}, {Extent, -Extent}, {-9000, 9000}}).Draw(t, "center"), 12)
}

func drawColliders(t *rapid.T, d dice, area Rect) []Collider {
	colliders := make([]Collider, rapid.IntRange(10, 70).Draw(t, "colliders"))
	for i := range colliders {
		colliders[i] = Collider{d.shape(area), Static << d.IntN(3), uint64(i + 1)}
	}
	return colliders
}

func spaceOf(colliders []Collider) *Space {
	s := NewSpace()
	for _, c := range colliders {
		s.Insert(c)
	}
	return s
}

func solids(shapes ...Shape) *Space {
	s := NewSpace()
	for _, shape := range shapes {
		s.Insert(Collider{Shape: shape, Layer: Static})
	}
	return s
}

// clearance returns the distance from p to the nearest collider in mask, by brute force.
func clearance(colliders []Collider, mask Layer, p Vec) float64 {
	least := math.Inf(1)
	for _, c := range colliders {
		if c.Layer&mask != 0 {
			least = min(least, c.Shape.Distance(p))
		}
	}
	return least
}
