package world

import (
	"slices"
	"testing"
	"time"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// entrancesOf lists the things that lead into a dungeon.
func entrancesOf(defs *content.Registry) []entity.Prefab {
	return slices.DeleteFunc(defs.Things(), func(prefab entity.Prefab) bool {
		kind, _ := defs.Thing(prefab)
		return kind.Stairs == nil || kind.Stairs.Dungeon == ""
	})
}

// standBeforeEntrance places an entrance, the nth of a row that is far from the start, and stands a player before it.
func standBeforeEntrance(s *fixture, p *store.Player, entrance entity.Prefab, n int) intent.Use {
	at := physics.V(float64(8*n-400), 400)
	stairs := s.place(entrance, at.X, at.Y, nil)
	bodies.Teleport(s.store, p, at.Add(physics.V(0, 2)))
	s.run(1)
	return intent.Use{Target: stairs}
}

// BenchmarkFirstDescent times the tick in which a dungeon is dug, filled and entered.
func BenchmarkFirstDescent(b *testing.B) {
	for _, entrance := range entrancesOf(contenttest.Base()) {
		b.Run(string(entrance), func(b *testing.B) {
			for n := 0; b.Loop(); n++ {
				b.StopTimer()
				s := flatFixture(b)
				p := s.join("Astrid", 0, 5)
				descend := standBeforeEntrance(s, p, entrance, n%100)
				b.StartTimer()
				if s.do(p, descend); terrain.LayerOf(p.Body.At) == terrain.Surface {
					b.Fatalf("the player is still on the surface, and was told %v", s.said)
				}
			}
		})
	}
}

// BenchmarkEmptyDungeons plays the same busy forest over twenty dungeons that nobody is in, and over
// none. The two take turns, and it reports the median tick of each and their ratio.
func BenchmarkEmptyDungeons(b *testing.B) {
	const dungeons = 20
	var steps [2]func()
	for i, count := range [...]int{0, dungeons} {
		s, step := forestWalk(b)
		digger, entrances := s.join("Digger", 0, 5), entrancesOf(s.Content())
		for n := range count {
			s.do(digger, standBeforeEntrance(s, digger, entrances[n%len(entrances)], n))
		}
		if len(s.Dungeons()) != count {
			b.Fatalf("%d dungeons were dug, want %d", len(s.Dungeons()), count)
		}
		bodies.Teleport(s.store, digger, physics.V(0, 5))
		s.Leave(digger.ID)
		s.run(5*clock.Second - s.Tick())
		steps[i] = step
	}
	var ticks [2][]time.Duration
	for b.Loop() {
		for i, step := range steps {
			began := time.Now()
			step()
			ticks[i] = append(ticks[i], time.Since(began))
		}
	}
	median := func(all []time.Duration) float64 {
		return slices.Sorted(slices.Values(all))[len(all)/2].Seconds() * 1000
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(ticks[0]), "ms/tick-with-none")
	b.ReportMetric(median(ticks[1]), "ms/tick-with-20")
	b.ReportMetric(median(ticks[1])/median(ticks[0]), "ratio")
}
