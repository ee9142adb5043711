package navigate

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/movement"
	"hearthbond/physics"
)

var wolf = Options{Radius: 0.45, Budget: 4000}

// walk follows a path in small steps, fails if the body is ever in something
// solid or in water, and returns its length.
func walk(t rapid.TB, land movement.Land, from physics.Vec, path []physics.Vec, o Options) (length float64) {
	t.Helper()
	for _, to := range path {
		for gone := 0.0; gone < from.Dist(to); gone += 0.05 {
			at := from.Lerp(to, gone/from.Dist(to))
			body := physics.Circle(at, o.Radius-1e-6)
			if land.Space.Touches(body, physics.Solid) || slices.ContainsFunc(o.Avoid, body.Overlaps) || !o.Swim && land.Terrain.At(at).Wet() {
				t.Fatalf("the path %v is blocked at %v", path, at)
			}
		}
		length += from.Dist(to)
		from = to
	}
	return length
}

func TestAStraightWayCostsNothing(t *testing.T) {
	to := physics.V(100, 30)
	path, reached, nodes := new(Finder).Find(newMeadow().land(), physics.Vec{}, to, wolf, nil)
	if !reached || nodes != 0 || !slices.Equal(path, []physics.Vec{to}) {
		t.Errorf("got %v, %v after %d nodes", path, reached, nodes)
	}
}

func TestAPathThreadsANarrowGapAtAnyAngle(t *testing.T) {
	var f Finder
	rapid.Check(t, func(t *rapid.T) {
		yaw := float64(rapid.IntRange(0, 359).Draw(t, "degrees")) * math.Pi / 180
		middle := physics.V(rapid.Float64Range(0, 1).Draw(t, "x"), rapid.Float64Range(0, 1).Draw(t, "y"))
		fit := rapid.SampledFrom([]struct{ radius, gap float64 }{{0.45, 1.6}, {0.4, 1.1}, {0.9, 2}}).Draw(t, "fit")
		land, o := newMeadow().barrier(middle, yaw, fit.gap).land(), Options{Radius: fit.radius, Budget: 1000}
		from, to := middle.Add(physics.V(4, -3).Rotate(yaw)), middle.Add(physics.V(4, 3).Rotate(yaw))
		path, reached, _ := f.Find(land, from, to, o, nil)
		if length := walk(t, land, from, path, o); !reached || length > 14 || len(path) > 6 {
			t.Fatalf("reached %v by %v, %.1f m", reached, path, length)
		}
	})
}

// A straight walk can take a body into a nook by such a gap, so a search must find the way out again.
func TestAPathLeadsOutBetweenTreesThatTheBodyBarelyPasses(t *testing.T) {
	const radius, slack, trees = 0.9, 0.06, 5
	var f Finder
	trunk := contenttest.Base().Outline(&entity.Thing{Prefab: "Pine"}).Radius
	// The trees stand on a ring, at even steps but for one wider gap.
	ring := 2.2
	gap := 2 * math.Asin((trunk+radius+slack/2)/ring)
	rapid.Check(t, func(t *rapid.T) {
		yaw := float64(rapid.IntRange(0, 359).Draw(t, "degrees")) * math.Pi / 180
		middle := physics.V(float64(rapid.IntRange(0, 49).Draw(t, "x")), float64(rapid.IntRange(0, 49).Draw(t, "y"))).Scale(0.01)
		nook := newMeadow()
		for i := range trees + 1 {
			nook.put("Pine", middle.Add(physics.Heading(yaw+gap/2+(2*math.Pi-gap)*float64(i)/trees).Scale(ring)), 0, 0)
		}
		land, o := nook.land(), Options{Radius: radius, Budget: 1000}
		path, reached, _ := f.Find(land, middle, middle.Sub(physics.Heading(yaw).Scale(8)), o, nil)
		if walk(t, land, middle, path, o); !reached {
			t.Fatalf("the path %v stays in the nook", path)
		}
	})
}

func TestAPathThroughAForestIsFreeShortAndTheSameInAnyOrder(t *testing.T) {
	from, to := physics.V(-14, -3), physics.V(14, 5)
	var used Finder
	rapid.Check(t, func(t *rapid.T) {
		dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		m := newMeadow().flood(-2, -3, 1, 4).forest(dice, 16, 100, from, to)
		path, reached, _ := used.Find(m.land(), from, to, wolf, nil)
		if length := walk(t, m.land(), from, path, wolf); !reached || length > 1.4*from.Dist(to) {
			t.Fatalf("reached %v after %.1f m", reached, length)
		}
		slices.Reverse(m.things)
		if again, _, _ := new(Finder).Find(m.land(), from, to, wolf, nil); !slices.Equal(again, path) {
			t.Fatalf("got %v, then %v", path, again)
		}
	})
}

func TestOptionsShapeThePath(t *testing.T) {
	from, to := physics.V(-4.5, 0.5), physics.V(4.5, 0.5)
	pond := newMeadow().flood(-2, -6, 2, 6)
	wall := newMeadow().barrier(physics.V(3.5, 0), math.Pi/2, 0)
	for name, c := range map[string]struct {
		meadow          *meadow
		options         Options
		shortest, limit float64
	}{
		"goes round water":              {pond, Options{}, 15, 19},
		"swims if it may":               {pond, Options{Swim: true}, 9, 9},
		"keeps out of a shape":          {newMeadow(), Options{Avoid: []physics.Shape{physics.Circle(physics.Vec{}, 2)}}, 9.5, 12},
		"stops short of a solid goal":   {newMeadow().put("Rock", to, 0, 1), Options{Within: 2}, 7, 7.1},
		"does not stop behind a wall":   {wall, Options{Within: 3}, 35, 50},
		"stops before a wall as a goal": {newMeadow().barrier(to, math.Pi/2, 0), Options{Within: 3}, 6, 6.1},
	} {
		t.Run(name, func(t *testing.T) {
			o, land := c.options, c.meadow.land()
			o.Radius, o.Budget = 0.4, 20000
			path, reached, _ := new(Finder).Find(land, from, to, o, nil)
			if length := walk(t, land, from, path, o); !reached || length < c.shortest || length > c.limit {
				t.Errorf("reached %v by %v, %.2f m", reached, path, length)
			}
		})
	}
}

func TestAPathLeadsOutOfWaterAndOutOfAnAvoidedShape(t *testing.T) {
	o := wolf
	o.Avoid = []physics.Shape{physics.Circle(physics.Vec{}, 1)}
	if _, reached, _ := new(Finder).Find(newMeadow().flood(-3, -3, 3, 3).land(), physics.Vec{}, physics.V(9, 1), o, nil); !reached {
		t.Error("the body is stuck")
	}
}

func TestASpentBudgetGivesTheWayToTheNearestPlace(t *testing.T) {
	land, o := newMeadow().barrier(physics.V(0, 5), 0, 0).land(), Options{Radius: 0.45, Budget: 150}
	path, reached, nodes := new(Finder).Find(land, physics.Vec{}, physics.V(0, 10), o, nil)
	walk(t, land, physics.Vec{}, path, o)
	if reached || nodes != o.Budget || path[len(path)-1].Dist(physics.V(0, 4.4)) > 0.5 {
		t.Errorf("got %v, %v after %d nodes", path, reached, nodes)
	}
}

func TestNoPathLeadsToOrFromNowhere(t *testing.T) {
	land, nowhere := newMeadow().land(), physics.V(math.NaN(), 0)
	for _, ends := range [][2]physics.Vec{{nowhere, {}}, {{}, nowhere}, {{}, physics.V(1e12, 0)}} {
		if _, reached, _ := new(Finder).Find(land, ends[0], ends[1], wolf, nil); reached {
			t.Errorf("found a way from %v to %v", ends[0], ends[1])
		}
	}
}

func TestAFinderInUseAllocatesNothing(t *testing.T) {
	var (
		f    Finder
		path []physics.Vec
	)
	land, o := newMeadow().barrier(physics.V(6, 3), 0, 1.6).land(), wolf
	o.Avoid = []physics.Shape{physics.Circle(physics.V(3, 1), 1)}
	if n := testing.AllocsPerRun(5, func() { path, _, _ = f.Find(land, physics.Vec{}, physics.V(0, 8), o, path[:0]) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestClearMeansFreeAndDry(t *testing.T) {
	land := newMeadow().flood(5, 5, 6, 6).put("Rock", physics.V(-5, 0), 0, 1).land()
	for name, c := range map[string]struct {
		from, to physics.Vec
		want     bool
	}{
		"open ground":         {physics.V(0, 0), physics.V(20, -7), true},
		"just past a rock":    {physics.V(0, 1.41), physics.V(-9, 1.41), true},
		"brushing a rock":     {physics.V(0, 1.39), physics.V(-9, 1.39), false},
		"just past water":     {physics.V(9.99, 0), physics.V(0, 9.99), true},
		"clipping its corner": {physics.V(10.01, 0), physics.V(0, 10.01), false},
		"starting in it":      {physics.V(5.5, 5.5), physics.V(9, 9), false},
	} {
		if got := Clear(land, c.from, c.to, 0.4); got != c.want {
			t.Errorf("%s: clear = %v", name, got)
		}
	}
}

func BenchmarkFind(b *testing.B) {
	for name, metres := range map[string]float64{"follower": 12, "journey": 400} {
		b.Run(name, func(b *testing.B) {
			from, to := physics.V(-metres/2, 0), physics.V(metres/2, 1)
			land := newMeadow().put("Rock", physics.Vec{}, 0, 2).forest(rand.New(rand.NewPCG(1, 1)), 210, 15000, from, to).land()
			var (
				f     Finder
				path  []physics.Vec
				nodes int
			)
			for b.Loop() {
				path, _, nodes = f.Find(land, from, to, Options{Radius: 0.45, Budget: 100000}, path[:0])
			}
			b.ReportMetric(float64(nodes), "nodes")
		})
	}
}
