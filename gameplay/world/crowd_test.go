package world

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// pen fences so many tames into a square of 10 m with their owner, who walks
// round in it. Its step takes one tick.
func pen(t failer, tames int, order entity.Order) (s *fixture, step func()) {
	s = flatFixture(t)
	middle := physics.V(100, 100)
	owner := s.join("Astrid", middle.X+3, middle.Y)
	s.enclose("wood_fence", middle, 5, owner)
	rng := rand.New(rand.NewPCG(1, 2))
	for range tames {
		s.store.EditCreature(s.place("Boar", middle.X+9*rng.Float64()-4.5, middle.Y+9*rng.Float64()-4.5, owner)).Taming.Order = order
	}
	moves := []intent.MoveCommand{{Player: owner.ID}}
	return s, func() {
		off := owner.Body.At.Sub(middle)
		moves[0].Move = intent.Steer(off.Perp().Add(off.Unit().Scale(3-off.Len())), 0, 0)
		s.Step(Input{Now: s.clock, Moves: moves})
	}
}

// enclose builds a square of pieces, one each 2 m, so many metres from a middle.
func (s *fixture) enclose(piece entity.Prefab, middle physics.Vec, half float64, by *store.Player) {
	for side := range 4 {
		yaw := float64(side) * math.Pi / 2
		for along := 1 - half; along < half; along += 2 {
			if _, err := s.Place(Placement{Prefab: piece, At: middle.Add(physics.V(along, half).Rotate(yaw)), Yaw: yaw, By: by.ID}); err != nil {
				s.t.Fatalf("placing %s: %v", piece, err)
			}
		}
	}
}

// BenchmarkPen gives the cost of a tick for each number of tames, and what ten
// times the animals cost. The pens take turns, a second of play each, so that a
// drift in the machine's speed cancels. Each reports its median tick.
func BenchmarkPen(b *testing.B) {
	sizes := []int{30, 100, 300, 1000, 3000}
	for name, order := range map[string]entity.Order{"staying": entity.Stay, "following": entity.Follow} {
		b.Run(name, func(b *testing.B) {
			steps, ticks := map[int]func(){}, map[int][]time.Duration{}
			for _, size := range sizes {
				_, steps[size] = pen(b, size, order)
			}
			for b.Loop() {
				for _, size := range sizes {
					for range clock.Second {
						start := time.Now()
						steps[size]()
						ticks[size] = append(ticks[size], time.Since(start))
					}
				}
			}
			millis := map[int]float64{}
			for _, size := range sizes {
				slices.Sort(ticks[size])
				millis[size] = ticks[size][len(ticks[size])/2].Seconds() * 1000
				b.ReportMetric(millis[size], fmt.Sprintf("ms/tick-of-%04d", size))
				if tenth, ok := millis[size/10]; ok {
					b.ReportMetric(millis[size]/tenth, fmt.Sprintf("x-from-%03d", size/10))
				}
			}
		})
	}
}

func TestAStepInACrowdedPenAllocatesNothing(t *testing.T) {
	for _, order := range entity.Orders() {
		_, step := pen(t, 300, order)
		for range 30 * clock.Second { // until every buffer has grown
			step()
		}
		second := func() {
			for range clock.Second {
				step()
			}
		}
		if allocations := testing.AllocsPerRun(5, second); allocations != 0 {
			t.Errorf("order %d: a second allocates %v times", order, allocations)
		}
	}
}

func TestACrowdStillSpreadsOutAndFights(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 100, 100)
	for i := range 200 {
		s.place("Boar", 70+float64(i%20), 70+float64(i/20), p)
	}
	first, second := s.store.EditCreature(s.place("Lox", 105, 100, p)), s.store.EditCreature(s.place("Lox", 105.1, 100, p))
	first.Taming.Order, second.Taming.Order = entity.Follow, entity.Follow
	raider := s.store.EditCreature(s.place("Raider", 69, 75, nil))
	s.run(30 * clock.Second)
	if gap := first.At.Dist(second.At); gap < 2*first.Kind.Radius {
		t.Errorf("two lox stand %.2f m apart", gap)
	}
	if raider.Swing.Lands == 0 || raider.Damage == 0 {
		t.Errorf("the raider last struck at tick %d, and has %v damage", raider.Swing.Lands, raider.Damage)
	}
}

// narrowestGap returns the least distance between the middles of any two creatures.
func narrowestGap(crowd []*store.Creature) float64 {
	gap := math.Inf(1)
	for i, c := range crowd {
		for _, other := range crowd[:i] {
			gap = min(gap, c.At.Dist(other.At))
		}
	}
	return gap
}

// followers puts so many boars in a row to the west of their keeper.
func (s *fixture) followers(keeper *store.Player, count int) (herd []*store.Creature) {
	for i := range count {
		c := s.store.EditCreature(s.place("Boar", keeper.Body.At.X-5-float64(i)/2, keeper.Body.At.Y, keeper))
		c.Taming.Order, herd = entity.Follow, append(herd, c)
	}
	return herd
}

func TestFollowersTakePlacesOfTheirOwnAndThenStandStill(t *testing.T) {
	for count, apart := range map[int]float64{2: 1.6, 7: 1.3, 14: 0.85} {
		s := flatFixture(t)
		p := s.join("Astrid", 100, 100)
		herd := s.followers(p, count)
		s.walk(p, physics.V(1, 0), 0, 5*clock.Second)
		s.run(10 * clock.Second)
		if gap := narrowestGap(herd); gap < apart {
			t.Errorf("two of %d followers stand %.2f m apart", count, gap)
		}
		for range 5 * clock.Second {
			s.run(1)
			for _, c := range herd {
				if away := c.At.Dist(p.Body.At); away < 1.5 || away > 4 || c.Mind.Plan.Kind != creature.Rest {
					t.Fatalf("one of %d followers is %.2f m from its keeper, with the plan %+v", count, away, c.Mind.Plan)
				}
			}
		}
	}
}

func TestTamesSurroundTheirFoe(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 100, 100)
	p.God = true
	herd, foe := s.followers(p, 6), s.store.EditCreature(s.place("Greydwarf", 102, 100, nil))
	const closing, measured = 4 * clock.Second, 10 * clock.Second
	gap := 0.0
	for tick := range closing + measured {
		for _, c := range append(herd, foe) {
			s.store.Edit(c.Ref()).Damage = 0
		}
		if s.run(1); tick >= closing {
			gap += narrowestGap(herd) / float64(measured)
		}
	}
	if gap < 0.75 {
		t.Errorf("the nearest two stand %.2f m apart on average", gap)
	}
	for i, c := range herd {
		if c.Swing.Lands == 0 {
			t.Errorf("boar %d has not struck", i)
		}
	}
}
