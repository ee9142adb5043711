package physics

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

// crowd is 1,000 walkers among 10,000 obstacles in a 256 m square.
type crowd struct {
	obstacles []Shape
	at, step  []Vec
}

var square = Rect{Max: V(256, 256)}

func newCrowd() *crowd {
	d, c := dice{rand.New(rand.NewPCG(1, 1))}, &crowd{}
	for range 5000 {
		c.obstacles = append(c.obstacles, Circle(d.point(square), 0.5), Box(d.point(square), V(1, 0.2), d.angle()))
	}
	for range 1000 {
		c.at, c.step = append(c.at, d.point(square)), append(c.step, Heading(d.angle()).Scale(4.0/30))
	}
	return c
}

// advance takes one 30 Hz step. A walker turns when it is held up or leaves the
// square, so that the crowd keeps moving however long it runs.
func (c *crowd) advance(move func(i int) Vec) {
	for i, from := range c.at {
		to := move(i)
		switch c.at[i] = to; {
		case !square.Contains(to):
			c.step[i] = V(128, 128).Sub(to).Limit(4.0 / 30)
		case to.DistSq(from) < c.step[i].LenSq()/4:
			c.step[i] = c.step[i].Perp()
		}
	}
}

// inSpace returns a step of the crowd in a Space.
func (c *crowd) inSpace() func() {
	s := solids(c.obstacles...)
	return func() { c.advance(func(i int) Vec { return s.Slide(c.at[i], radius, c.step[i], Solid) }) }
}

// plainGrid is the baseline: a map of cells, with slices made for each query.
type plainGrid map[[2]int][]*Shape

const plainCell = 2 // metres

func plainCells(r Rect) (cells [][2]int) {
	for y := math.Floor(r.Min.Y / plainCell); y*plainCell <= r.Max.Y; y++ {
		for x := math.Floor(r.Min.X / plainCell); x*plainCell <= r.Max.X; x++ {
			cells = append(cells, [2]int{int(x), int(y)})
		}
	}
	return cells
}

func (g plainGrid) add(shape *Shape) {
	for _, cell := range plainCells(shape.Bounds()) {
		g[cell] = append(g[cell], shape)
	}
}

func (g plainGrid) query(area Rect) (found []*Shape) {
	seen := map[*Shape]bool{}
	for _, cell := range plainCells(area) {
		for _, shape := range g[cell] {
			if !seen[shape] {
				seen[shape] = true
				found = append(found, shape)
			}
		}
	}
	return found
}

// inPlainGrid returns a step of the crowd in the baseline. It glides as Slide
// does, after one simple round of pushing out.
func (c *crowd) inPlainGrid() func() {
	g := plainGrid{}
	for i := range c.obstacles {
		g.add(&c.obstacles[i])
	}
	return func() {
		c.advance(func(i int) Vec {
			to := c.at[i]
			near := g.query(Around(to, radius+c.step[i].Len()))
			for _, shape := range near {
				if distance, normal := shape.surface(to); distance < radius {
					to = to.Add(normal.Scale(radius - distance))
				}
			}
			return glide(near, to, radius+skin, c.step[i])
		})
	}
}

// runSecond runs step for a second of game time, and returns how long that took.
func runSecond(step func()) time.Duration {
	start := time.Now()
	for range 30 {
		step()
	}
	return time.Since(start)
}

// settled runs step for a while, to free the walkers that start inside obstacles.
func settled(step func()) func() {
	runSecond(step)
	return step
}

func BenchmarkCrowd(b *testing.B) {
	run := func(step func()) func(*testing.B) {
		return func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				step()
			}
		}
	}
	b.Run("space", run(settled(newCrowd().inSpace())))
	b.Run("baseline", run(settled(newCrowd().inPlainGrid())))
	// The two take turns, so that a drift in the machine's speed weighs on both alike.
	b.Run("ratio", func(b *testing.B) {
		space, baseline := settled(newCrowd().inSpace()), settled(newCrowd().inPlainGrid())
		var quick, plain time.Duration
		for b.Loop() {
			quick += runSecond(space)
			plain += runSecond(baseline)
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(plain)/float64(quick), "times-faster")
	})
}

func TestACrowdStepAllocatesNothing(t *testing.T) {
	if allocs := testing.AllocsPerRun(100, settled(newCrowd().inSpace())); allocs != 0 {
		t.Errorf("%v allocations a step", allocs)
	}
}

func TestQueriesAllocateNothing(t *testing.T) {
	s := solids(newCrowd().obstacles...)
	var found []Collider
	allocs := testing.AllocsPerRun(10, func() {
		found = s.Overlap(Circle(V(99, 99), 20), Solid, found[:0])
		s.Touches(Box(V(99, 99), V(3, 1), 1), Solid)
		s.Raycast(Vec{}, square.Max, Solid, 0)
		s.Sweep(Vec{}, radius, square.Max, Solid)
	})
	if allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}
