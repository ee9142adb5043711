package physics

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestVectorArithmetic(t *testing.T) {
	v := V(3, 4)
	for name, c := range map[string][2]Vec{
		"heading south":     {Heading(math.Pi / 2), {0, 1}},
		"perp":              {v.Perp(), {-4, 3}},
		"rotate":            {v.Rotate(math.Pi / 2), v.Perp()},
		"angle":             {Heading(v.Angle()).Scale(v.Len()), v},
		"unit":              {v.Unit(), {0.6, 0.8}},
		"unit of zero":      {Vec{}.Unit(), {}},
		"lerp":              {v.Lerp(V(7, 0), 0.25), {4, 3}},
		"limit a long one":  {v.Limit(2.5), {1.5, 2}},
		"limit a huge one":  {v.Scale(1e300).Limit(5), v},
		"limit a short one": {v.Limit(9), v},
		"dot and cross":     {{v.Dot(V(1, 2)), v.Cross(V(1, 2))}, {11, 2}},
	} {
		if !(c[0].Dist(c[1]) < 1e-12) {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
	if !v.Finite() || V(math.NaN(), 0).Finite() || V(0, math.Inf(-1)).Finite() {
		t.Error("Finite is wrong")
	}
}

func TestARectIncludesItsEdges(t *testing.T) {
	r := Around(V(1, 1), 1).Grow(1)
	for p, distance := range map[Vec]float64{{1, 1}: 0, {3, -1}: 0, {-3, 0}: 2, {6, 7}: 5} {
		inside := distance == 0
		if r.Distance(p) != distance || r.Contains(p) != inside || r.Overlaps(Around(p, 0)) != inside {
			t.Errorf("%v: distance %v, contained %t; want distance %v", p, r.Distance(p), r.Contains(p), distance)
		}
	}
}

func TestDistanceIsSignedAndClosestLiesOnTheShape(t *testing.T) {
	upright := Box(V(10, 0), V(2, 1), math.Pi/2)
	for _, c := range []struct {
		shape      Shape
		p, closest Vec
		distance   float64
	}{
		{Circle(V(1, 1), 2), V(6, 1), V(3, 1), 3},
		{Circle(V(1, 1), 2), V(1, 1), V(1, 1), -2},
		{upright, V(13, 1), V(11, 1), 2},
		{upright, V(6, 6), V(9, 2), 5},
		{upright, V(10, 1.5), V(10, 1.5), -0.5},
	} {
		if math.Abs(c.shape.Distance(c.p)-c.distance) > 1e-12 || c.shape.Closest(c.p).Dist(c.closest) > 1e-12 {
			t.Errorf("%+v: got %v and %v", c, c.shape.Distance(c.p), c.shape.Closest(c.p))
		}
	}
}

func TestShapesLaidEdgeToEdgeDoNotOverlap(t *testing.T) {
	for angle := 0.0; angle < 7; angle += 0.1 {
		at, along := V(700, -300), Heading(angle)
		wall := Box(at, V(1, 0.1), angle)
		if wall.Overlaps(Box(at.Add(along.Scale(2)), V(1, 0.1), angle)) || wall.Overlaps(Circle(at.Add(along.Scale(2)), 1)) {
			t.Errorf("at angle %v they overlap", angle)
		}
	}
}

func outline(s Shape) (points []Vec) {
	for i := range 400 {
		along := float64(i/4)/50 - 1
		local := [...]Vec{{along, -1}, {1, along}, {-along, 1}, {-1, -along}}[i%4]
		box := V(local.X*s.Half.X, local.Y*s.Half.Y).Rotate(s.Axis.Angle())
		points = append(points, s.Center.Add(box).Add(local.Unit().Scale(s.Radius)))
	}
	return points
}

func TestOverlapsAndBoundsAgreeWithSampledOutlines(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDice(t)
		a, b := d.shape(Around(Vec{}, 2)), d.shape(Around(Vec{}, 2))
		gap, hull := math.Inf(1), Around(a.Center, 0)
		for _, p := range outline(a) {
			gap = min(gap, b.Distance(p))
			hull = Rect{spanning(hull.Min, p).Min, spanning(hull.Max, p).Max}
		}
		for _, p := range outline(b) {
			gap = min(gap, a.Distance(p))
		}
		if got := a.Overlaps(b); got != b.Overlaps(a) || gap < -1e-6 && !got || gap > 0.05 && got {
			t.Fatalf("%+v and %+v: overlap %t at a gap of %v", a, b, got, gap)
		}
		if bounds := a.Bounds(); bounds.Min.Dist(hull.Min)+bounds.Max.Dist(hull.Max) > 1e-9 {
			t.Fatalf("bounds %v, want %v", bounds, hull)
		}
	})
}
