package physics

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

const radius = 0.4

// wallRow returns count boxes of 2 by 0.2 laid end to end from start.
func wallRow(start Vec, angle float64, count int) (row []Shape) {
	for i := range count {
		row = append(row, Box(start.Add(Heading(angle).Scale(float64(2*i+1))), V(1, 0.1), angle))
	}
	return row
}

func walk(s *Space, at, step Vec, steps int) Vec {
	for range steps {
		at = s.Slide(at, radius, step, Solid)
	}
	return at
}

func TestAFreeMoveIsExact(t *testing.T) {
	s := spaceOf([]Collider{{Circle(V(2, 2), 1), PieceNonsolid, 0}})
	if got := s.Slide(V(1, 1), radius, V(2, 3), Solid); got != V(3, 4) {
		t.Errorf("got %v", got)
	}
}

func TestAWallStopsAHeadOnBodyAndCarriesAGlancingOnePastEverySeam(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDice(t)
		origin, angle := d.point(Around(Vec{}, 2000)), float64(d.IntN(16))*math.Pi/8
		s := solids(wallRow(origin, angle, 20)...)
		world := func(x, y float64) Vec { return origin.Add(V(x, y).Rotate(angle)) }

		x := float64(2+d.IntN(8)) / 2
		if got := walk(s, world(x, 1), V(0, -0.2).Rotate(angle), 100); got.Dist(world(x, 0.5)) > 1e-4 {
			t.Fatalf("head on, ended %v from the point of contact", got.Dist(world(x, 0.5)))
		}
		step := V(d.between(0.01, 0.3), -d.between(0, 0.5))
		if got, want := walk(s, world(1, 0.5), step.Rotate(angle), 100), world(1+100*step.X, 0.5); got.Dist(want) > 1e-4 {
			t.Fatalf("glancing, ended %v short", got.Dist(want))
		}
	})
}

func TestNothingLeavesAPenAtAnySpeedEvenWhenShoved(t *testing.T) {
	var walls []Shape
	for side := range 4 {
		angle := float64(side) * math.Pi / 2
		walls = append(walls, wallRow(V(-4, -4).Rotate(angle), angle, 4)...)
	}
	rapid.Check(t, func(t *rapid.T) {
		d, s, at := drawDice(t), solids(walls...), Vec{}
		var bully Handle
		for range 30 {
			s.Remove(bully)
			bully = s.Insert(Collider{Shape: Circle(d.point(Around(at, 2)), 1.5), Layer: Static})
			at = s.Slide(at, radius, Heading(d.angle()).Scale(math.Pow(10, d.between(-2, 2.5))), Solid)
			if !Around(Vec{}, 3.5).Contains(at) {
				t.Fatalf("reached %v", at)
			}
		}
	})
}

func TestAFreeBodyStaysFreeAndNeverLosesGround(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, area := drawDice(t), drawArea(t)
		colliders := drawColliders(t, d, area)
		s, at := spaceOf(colliders), d.point(area)
		for clearance(colliders, everything, at) < radius+skin {
			at = d.point(area.Grow(4))
		}
		for range 10 {
			step := Heading(d.angle()).Scale(d.between(0.05, 1))
			for range 15 {
				next := s.Slide(at, radius, step, everything)
				moved := next.Sub(at)
				if clearance(colliders, everything, next) < radius || moved.Dot(step) < -1e-9 || moved.Len() > step.Len()+1e-9 {
					t.Fatalf("stepping %v from %v moved %v", step, at, moved)
				}
				at = next
			}
		}
	})
}

func TestABodyPressedIntoANookComesToRest(t *testing.T) {
	wedge := func(half float64) []Shape {
		return append(wallRow(Vec{}, math.Pi-half, 5), wallRow(Vec{}, math.Pi+half, 5)...)
	}
	for name, nook := range map[string][]Shape{
		"sharp corner":  wedge(0.2),
		"square corner": wedge(math.Pi / 4),
		"blunt corner":  wedge(1.35),
		"two posts":     {Circle(V(0, -0.8), 0.5), Circle(V(0, 0.8), 0.5)},
		"post and wall": {Circle(V(0, -0.7), 0.5), Box(V(0, 0.6), V(9, 0.1), 0)},
	} {
		for _, slant := range []float64{0, 0.02, -0.03} {
			s, step := solids(nook...), Heading(slant).Scale(0.25)
			rest := walk(s, V(-5, 0.05), step, 200)
			if next := walk(s, rest, step, 1); next.Dist(rest) > 1e-9 || rest.X > 0 || s.Touches(Circle(rest, radius), Solid) {
				t.Errorf("%s, slant %v: at %v, then %v", name, slant, rest, next)
			}
			if back := walk(s, rest, V(-0.25, 0), 4); back.X > rest.X-0.99 {
				t.Errorf("%s: stuck at %v", name, back)
			}
		}
	}
}

func TestABodyIsPushedOutOfWhatAppearsOnTopOfIt(t *testing.T) {
	for name, shapes := range map[string][]Shape{
		"a post":           {Circle(V(0.3, 0), 0.5)},
		"a post, centred":  {Circle(Vec{}, 0.5)},
		"a wall":           wallRow(V(-1, 0.05), 0, 1),
		"a wall's seam":    wallRow(V(-4, 0), 0, 4),
		"beside that seam": wallRow(V(-4.02, 0.01), 0, 4),
		"a corner":         append(wallRow(V(-0.3, -0.3), 0, 2), wallRow(V(-0.3, -0.3), math.Pi/2, 2)...),
	} {
		s := solids(shapes...)
		if got := walk(s, Vec{}, Vec{}, 1); s.Touches(Circle(got, radius), Solid) || got.Len() > 1 {
			t.Errorf("%s: ended at %v", name, got)
		}
	}
}

func TestABodyInTooNarrowAPassageKeepsStillAndCanWalkOut(t *testing.T) {
	s := solids(Box(V(0, -0.4), V(3, 0.1), 0), Box(V(0, 0.4), V(3, 0.1), 0))
	at := V(0, 0.02)
	if got := walk(s, at, Vec{}, 1); got != at {
		t.Errorf("rattled to %v", got)
	}
	if got := walk(s, at, V(0.2, 0.05), 30); got.X < 4 {
		t.Errorf("stuck at %v", got)
	}
}

func TestABodyIsPushedOutOfASolidOfItsOwnPlaceAndSize(t *testing.T) {
	if got := solids(Circle(Vec{}, radius)).Slide(Vec{}, radius, Vec{}, Solid); got.Len() < 2*radius {
		t.Errorf("got %v", got)
	}
}
