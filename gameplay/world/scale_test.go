package world

import (
	"fmt"
	"math"
	"testing"
	"time"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/zones"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// compare runs a task at one size and at ten times that, in turns so that drift cancels.
// It reports the milliseconds of the smaller, and how many times that the larger takes.
func compare(b *testing.B, small, large func()) {
	var spent [2]time.Duration
	for b.Loop() {
		for i, task := range [...]func(){small, large} {
			start := time.Now()
			task()
			spent[i] += time.Since(start)
		}
	}
	b.ReportMetric(spent[0].Seconds()*1000/float64(b.N), "ms-for-small")
	b.ReportMetric(spent[1].Seconds()/spent[0].Seconds(), "x-for-ten-times")
}

// circling returns a task that plays one second, in which each player walks round a place. It hashes and flushes as a host would.
func (s *fixture) circling(middle physics.Vec, players ...*store.Player) func() {
	moves := make([]intent.MoveCommand, len(players))
	return func() {
		for range clock.Second {
			for i, p := range players {
				out := p.Body.At.Sub(middle)
				moves[i] = intent.MoveCommand{Player: p.ID, Move: intent.Steer(out.Perp().Add(out.Unit().Scale(7-out.Len())), 0, 0)}
			}
			s.Step(Input{Now: s.clock, Moves: moves})
		}
		s.Hash(nil)
		s.Recycle(s.Flush())
	}
}

// livedInBase has so many pieces round a yard, in lots with a hut, a stocked chest, a smelter at work and crops. One
// animal to 50 pieces works there, and four players walk round the yard, two of them with a hammer out.
func livedInBase(b *testing.B, pieces int) (second func()) {
	s, yard := flatFixture(b), physics.V(200, 200)
	var players []*store.Player
	for i := range 4 {
		players = append(players, s.join(fmt.Sprint("Viking ", i), yard.X+7, yard.Y+float64(i), []entity.Stack{hammer, tome}[i%2]))
		players[i].God = true
	}
	owner, kinds := players[0], []entity.Prefab{"Hen", "Sheep", "Boar", "Lox"}
	const perLot, lotSize = 20, 8
	for lot, n := 0, 0; lot < pieces/perLot; n++ {
		at := yard.Add(spiral(n).Scale(lotSize))
		if at.Add(physics.V(4, 4)).Dist(yard) < 13 {
			continue
		}
		put := func(prefab entity.Prefab, x, y float64) entity.ID { return s.place(prefab, at.X+x, at.Y+y, owner) }
		for _, tile := range [...]physics.Vec{{X: 1, Y: 1}, {X: 3, Y: 1}, {X: 1, Y: 3}, {X: 3, Y: 3}} {
			put("wood_floor", tile.X, tile.Y)
			put("roof_thatch", tile.X, tile.Y)
			put("crop_carrot", 5+tile.X/2, tile.Y/2)
			put("woodwall", tile.X, 2*tile.Y-2)
		}
		put("standing_torch", 0.5, 5)
		copy(s.store.EditSlots(put("piece_chest_wood", 1, 1)), []entity.Stack{some("Wood", 50), some("Stone", 50)})
		copy(s.store.EditSlots(put("smelter", 6, 5)), []entity.Stack{some("CopperOre", 25), some("Wood", 50)})
		if lot++; lot%5 != 0 {
			put("piece_basket", 3, 6)
			continue
		}
		bell := put("piece_bell", 3, 6)
		for i := range 2 {
			c := s.store.EditCreature(put(kinds[(lot+i)%len(kinds)], float64(1+i), 6.5))
			c.Taming.Order, c.Taming.Bell = entity.Work, bell
		}
	}
	second = s.circling(yard, players...)
	for range 5 {
		second()
	}
	return second
}

// spiral returns the nth cell of a square spiral round the origin.
func spiral(n int) (at physics.Vec) {
	way := physics.V(1, 0)
	for range n {
		if at = at.Add(way); math.Abs(at.X) == math.Abs(at.Y) && (at.X < 0 || at.Y > 0) || at.X > 0 && at.X == 1-at.Y {
			way = physics.V(-way.Y, way.X)
		}
	}
	return at
}

// BenchmarkBase plays a second in a base of 2,000 pieces, and in one of 20,000.
func BenchmarkBase(b *testing.B) { compare(b, livedInBase(b, 2000), livedInBase(b, 20_000)) }

// explored returns a world in which so many zones of land have been seen, and a player.
func explored(b *testing.B, seen int) (*fixture, *store.Player) {
	s := newFixture(b, worldsave.Spec{Seed: 5})
	p := s.join("Astrid", 0, 7)
	p.God = true
	for n := 0; len(s.store.Populated) < seen; n++ {
		if at := spiral(n).Scale(terrain.ZoneSize); !s.store.Land.Terrain.At(at).Wet() {
			zones.PopulateAround(s.store, at)
		}
	}
	s.Hash(nil)
	s.Flush()
	return s, p
}

// BenchmarkLand plays a second in a world with 40 zones explored and in one with 400, and opens each.
func BenchmarkLand(b *testing.B) {
	var play, open [2]func()
	for i, seen := range [...]int{40, 400} {
		s, p := explored(b, seen)
		play[i] = s.circling(physics.Vec{}, p)
		open[i] = func() { Load(s.store.Content, s.Snapshot(), s.store.Rules, s.store.Log) }
	}
	b.Run("play", func(b *testing.B) { compare(b, play[0], play[1]) })
	b.Run("open", func(b *testing.B) { compare(b, open[0], open[1]) })
}
