package physics

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestOverlapMatchesBruteForceThroughInsertsAndRemovals(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, area, s := drawDice(t), drawArea(t), NewSpace()
		var handles []Handle
		var model []Collider // a removed one has no layer
		for range 150 {
			if i := d.IntN(len(model) + 1); i == len(model) || d.IntN(2) == 0 {
				model = append(model, Collider{d.shape(area), Static << d.IntN(3), uint64(len(model))})
				handles = append(handles, s.Insert(model[len(model)-1]))
			} else {
				model[i].Layer = 0
				s.Remove(handles[i])
			}
			probe, mask := d.shape(area), Layer(d.IntN(8))
			want := slices.DeleteFunc(slices.Clone(model), func(c Collider) bool { return c.Layer&mask == 0 || !c.Shape.Overlaps(probe) })
			got := s.Overlap(probe, mask, nil)
			slices.SortFunc(got, func(a, b Collider) int { return cmp.Compare(a.Owner, b.Owner) })
			if !slices.Equal(got, want) || s.Touches(probe, mask) != (len(want) > 0) {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
	})
}

func TestOverlapAppends(t *testing.T) {
	if got := solids(Circle(Vec{}, 100)).Overlap(Circle(Vec{}, 1e6), Solid, make([]Collider, 1)); len(got) != 2 {
		t.Errorf("got %v", got)
	}
}

func TestTheZeroHandleNamesNothing(t *testing.T) {
	s := solids(Circle(Vec{}, 1))
	s.Remove(0)
	if !s.Touches(Circle(Vec{}, 1), Solid) {
		t.Error("the collider is gone")
	}
}

func TestARemovedColliderLeavesNoMemoryBehind(t *testing.T) {
	s := NewSpace()
	at := V(-2000, -2000)
	insertAndRemove := func() {
		at = at.Add(V(70, 70))
		s.Remove(s.Insert(Collider{Shape: Circle(at, 0.4), Layer: Item}))
	}
	if allocs := testing.AllocsPerRun(50, insertAndRemove); allocs != 0 {
		t.Errorf("%v allocations for each new chunk", allocs)
	}
}

func TestPointsThatAreNotFiniteMeetNothing(t *testing.T) {
	s := solids(Circle(V(3, 0), 1))
	for _, bad := range []Vec{{math.NaN(), 0}, {math.Inf(1), 0}, {0, math.Inf(-1)}} {
		s.Remove(s.Insert(Collider{Shape: Circle(bad, 1), Layer: Static}))
		_, hit := s.Raycast(Vec{}, bad, Solid, 0)
		if hit || s.Touches(Circle(bad, 1), Solid) || s.Slide(Vec{}, 0.4, bad, Solid) != (Vec{}) {
			t.Errorf("%v met something or moved the body", bad)
		}
	}
}

func TestSweepsStopWhereBruteForceFirstTouches(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, area := drawDice(t), drawArea(t)
		colliders := drawColliders(t, d, area)
		s := spaceOf(colliders)
		for range 6 {
			from, to, radius := d.point(area.Grow(8)), d.point(area.Grow(8)), float64(d.IntN(3))*0.4
			if clearance(colliders, Solid, from) <= radius {
				continue
			}
			hit, ok := s.Sweep(from, radius, to, Solid)
			stop := to
			if ok {
				stop = from.Lerp(to, hit.Fraction)
				if shape := hit.Collider.Shape; hit.Collider.Layer&Solid == 0 || math.Abs(shape.Distance(stop)-radius) > 1e-7 ||
					math.Abs(shape.Distance(stop.Add(hit.Normal))-radius-1) > 1e-7 || hit.Fraction > 1 {
					t.Fatalf("%+v is no contact", hit)
				}
			}
			for part := 0.0; part <= 1; part += 1.0 / 256 {
				if p := from.Lerp(stop, part); clearance(colliders, Solid, p) < radius-1e-7 {
					t.Fatalf("passed through something at %v", p)
				}
			}
		}
	})
}

func TestARayPassesItsOwnerAndStopsAtOnceInsideAnythingElse(t *testing.T) {
	s := spaceOf([]Collider{{Circle(Vec{}, 1), Static, 7}, {Box(V(5, 0), V(1, 1), 0), Piece, 0}})
	if hit, ok := s.Raycast(Vec{}, V(8, 0), everything, 7); !ok || hit.Fraction != 0.5 || hit.Normal != V(-1, 0) {
		t.Errorf("ignoring the owner: %+v", hit)
	}
	if hit, ok := s.Raycast(V(0.5, 0), V(8, 0), everything, 0); !ok || hit.Fraction != 0 || hit.Collider.Owner != 7 {
		t.Errorf("from inside: %+v", hit)
	}
	if _, ok := s.Raycast(V(2, 0), V(8, 0), everything, 0); !ok {
		t.Error("ignoring nobody passed an ownerless wall")
	}
}

func TestASweepMayLeaveWhatItBrushes(t *testing.T) {
	s := solids(Circle(Vec{}, 1))
	_, away := s.Sweep(V(1.2, 0), 0.4, V(5, 0), Solid)
	_, deeper := s.Sweep(V(1.2, 0), 0.4, V(-5, 0), Solid)
	if away || !deeper {
		t.Errorf("hit going away %t, going deeper %t", away, deeper)
	}
}

func TestInsertionOrderChangesNoResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, area := drawDice(t), drawArea(t)
		colliders := drawColliders(t, d, area)
		colliders = append(colliders, Collider{colliders[0].Shape, Piece, 999})
		a := spaceOf(colliders)
		d.Shuffle(len(colliders), func(i, j int) { colliders[i], colliders[j] = colliders[j], colliders[i] })
		b := spaceOf(colliders)
		for range 30 {
			from, to := d.shape(area).Center, d.shape(area).Center
			rayA, _ := a.Raycast(from, to, everything, 0)
			rayB, _ := b.Raycast(from, to, everything, 0)
			sweepA, _ := a.Sweep(from, 0.4, to, everything)
			sweepB, _ := b.Sweep(from, 0.4, to, everything)
			if rayA != rayB || sweepA != sweepB || a.Slide(from, 0.4, to.Sub(from), everything) != b.Slide(from, 0.4, to.Sub(from), everything) {
				t.Fatalf("from %v to %v the spaces disagree", from, to)
			}
		}
	})
}
