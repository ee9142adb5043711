package world

import (
	"math"
	"math/rand/v2"
	"runtime"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// forestWalk is ten players who run through a dense forest with ten wolves
// each, among 900 wild animals. Its step takes one tick.
func forestWalk(t failer) (s *fixture, step func()) {
	s = flatFixture(t)
	rng := rand.New(rand.NewPCG(1, 2))
	within := func(half float64) float64 { return half * (2*rng.Float64() - 1) }
	for x := -160.0; x <= 160; x += 4 {
		for y := -160.0; y <= 160; y += 4 {
			s.place("Pine", x+within(1), y+within(1), nil)
		}
	}
	moves := make([]intent.MoveCommand, 10)
	for i := range moves {
		at := physics.Heading(float64(i)).Scale(20 + 5*float64(i))
		p := s.join(string(rune('A'+i)), at.X, at.Y)
		p.God, moves[i].Player = true, p.ID
		for range 10 {
			s.store.EditCreature(s.place("Wolf", at.X+within(4), at.Y+within(4), p)).Taming.Order = entity.Follow
		}
	}
	for i := range 900 {
		s.place([]entity.Prefab{"Deer", "Hen"}[i%2], within(60), within(60), nil)
	}
	return s, func() {
		for i := range moves {
			p := s.store.EditPlayer(moves[i].Player)
			p.Body.Stamina = content.BaseStamina
			moves[i].Move = intent.Steer(p.Body.At.Perp().Sub(p.Body.At.Scale(0.03)), 0, intent.Run)
		}
		s.Step(Input{Now: s.clock, Moves: moves})
	}
}

func TestFollowersKeepUpWithRunnersThroughAForest(t *testing.T) {
	s, step := forestWalk(t)
	for range 30 * clock.Second {
		step()
	}
	behind := 0
	for _, p := range s.store.Online() {
		for _, wolf := range p.Tames {
			if wolf.At().Dist(p.Body.At) > 10 {
				behind++
			}
		}
	}
	if behind > 2 {
		t.Errorf("%d of 100 wolves are more than 10 m behind", behind)
	}
}

// Only what makes something new allocates: a birth, loot, a notice or a trip.
func TestASteadyStepAllocatesNothing(t *testing.T) {
	s := flatFixture(t)
	for i := range 200 {
		at := physics.Heading(float64(i) * 2.4).Scale(2 * math.Sqrt(float64(i)+9))
		s.place([]entity.Prefab{"Pine", "Pine", "Deer", "Hen"}[i%4], at.X, at.Y, nil)
	}
	walker, brawler := s.join("Walker", 12, 0), s.join("Brawler", 300, 300)
	brawler.God = true
	for range 5 {
		s.store.EditCreature(s.place("Wolf", 12, 1, walker)).Taming.Order = entity.Follow
	}
	foe := s.store.EditCreature(s.place("Raider", 301, 300, nil))
	moves, requests := []intent.MoveCommand{{Player: walker.ID}}, []intent.Request{{Player: brawler.ID, Intent: intent.Attack{}}}
	twoSeconds := func() {
		for range 2 * clock.Second {
			foe.Damage, brawler.Body.Stamina = 0, content.BaseStamina
			at := walker.Body.At
			moves[0].Move = intent.Steer(at.Perp().Add(at.Unit().Scale(12-at.Len())), 0, 0)
			s.Step(Input{Now: s.clock, Moves: moves, Intents: requests})
		}
	}
	for range 30 { // until every buffer has grown
		twoSeconds()
	}
	if allocations := testing.AllocsPerRun(10, twoSeconds); allocations != 0 {
		t.Errorf("two seconds of steps allocate %v times", allocations)
	}
}

func TestAProwlersTurnAllocatesNothingByDay(t *testing.T) {
	s := newFixture(t, worldsave.Spec{Seed: 1})
	s.join("Astrid", 0, 0)
	round := func() {
		for range s.store.Content.Game.Wilds.ProwlEvery {
			s.store.Tick++
			spawning.SpawnProwlers(s.store)
		}
	}
	if allocations := testing.AllocsPerRun(3, round); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkThousandAnimals(b *testing.B) {
	s, step := forestWalk(b)
	b.ReportAllocs()
	for b.Loop() {
		step()
	}
	awake, _ := s.Awake()
	b.ReportMetric(float64(awake), "awake")
}

func BenchmarkNewWorld(b *testing.B) {
	for b.Loop() {
		newFixture(b, worldsave.Spec{Seed: 5}).join("Astrid", 0, 3)
	}
}

// BenchmarkTenHours walks a player and a wolf round the temple for ten hours,
// nights and fights included, and compares the end with the first hour.
func BenchmarkTenHours(b *testing.B) {
	for b.Loop() {
		s := newFixture(b, worldsave.Spec{Seed: 5})
		p := s.join("Astrid", 30, 0, some("RawMeat", 150))
		p.God = true
		s.store.EditCreature(s.place("Wolf", 31, 1, p)).Taming.Order = entity.Follow
		play := func(hours int) (saved, heap float64) {
			for range hours * 60 * 60 {
				s.walk(p, p.Body.At.Perp().Add(p.Body.At.Unit().Scale(3*(30-p.Body.At.Len()))), 0, clock.Second)
				s.said, s.heard = nil, nil
				if s.Tick()%clock.Minute < clock.Second {
					s.commit()
				}
			}
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			records := s.disk.read(b)
			records.Grounds = nil // the ground never changes
			return float64(len(encode(b, records))), float64(memory.HeapAlloc)
		}
		savedFirst, heapFirst := play(1)
		saved, heap := play(9)
		b.ReportMetric(saved/savedFirst, "save-growth")
		b.ReportMetric(heap/heapFirst, "heap-growth")
	}
}
