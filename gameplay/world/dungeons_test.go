package world

import (
	"slices"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// descend places stairs, and has a player take them.
func (s *fixture) descend(p *store.Player, x, y float64) {
	stairs := s.place("Stairs_barrow", x, y, nil)
	bodies.Teleport(s.store, p, physics.V(x, y+3))
	s.do(p, intent.Use{Target: stairs})
}

func TestStairsHaveCavedInOnceTheFloorsRunOut(t *testing.T) {
	s := flatFixture(t)
	for layer := terrain.Layer(1); layer < terrain.LayerCount-3; layer++ {
		s.store.SetGround(terrain.ZoneOf(layer.Bounds().Min), new(terrain.Ground))
	}
	p := s.join("Astrid", 0, 50)
	if s.descend(p, 100, 100); terrain.LayerOf(p.Body.At) != terrain.LayerCount-3 {
		t.Fatalf("she is at %v", p.Body.At)
	}
	s.descend(p, 200, 100)
	s.expectSaid("$msg_caved_in")
}

func TestARefillBringsBackFoesAndLootAndTakesNothingAway(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 0, 50)
	p.God = true
	s.descend(p, 100, 100)
	entrance := s.store.FirstThing(physics.Circle(physics.V(100, 100), 1), store.AnyLayer, func(*store.Thing) bool { return true })
	var chests []entity.ID
	for thing := range s.store.AllThings() {
		if thing.Kind().Container != nil {
			clear(s.store.EditSlots(thing.ID()))
			chests = append(chests, thing.ID())
		}
	}
	s.store.EditSlots(chests[0])[0] = tome
	for _, c := range slices.Collect(s.store.AllCreatures()) {
		spawning.Despawn(s.store, s.store.Edit(c))
	}
	comeBackAfter := func(wait clock.WorldTime) {
		bodies.Teleport(s.store, p, physics.V(100, 103))
		s.store.Time += wait
		s.do(p, intent.Use{Target: entrance.ID()})
	}
	if comeBackAfter(3 * clock.Day); s.store.CreatureCount() != 0 {
		t.Fatal("it has filled after three days")
	}
	comeBackAfter(4 * clock.Day)
	if kept := s.Holdings(chests[0], nil); s.store.CreatureCount() == 0 || len(s.Holdings(chests[1], nil)) == 0 || !slices.Equal(kept, []entity.Stack{tome}) {
		t.Errorf("%d foes, a chest with %v, and hers with %v", s.store.CreatureCount(), s.Holdings(chests[1], nil), kept)
	}
}

func TestARefillReplacesABroodThatIsNotHostile(t *testing.T) {
	s := packFixture(t, `thing.BarrowThrone.lair = [{ creature = "Deer", count = 2 }]`)
	p := s.join("Astrid", 0, 50)
	s.descend(p, 100, 100)
	entrance := s.store.FirstThing(physics.Circle(physics.V(100, 100), 1), store.AnyLayer, func(*store.Thing) bool { return true })
	bodies.Teleport(s.store, p, physics.V(100, 103))
	s.store.Time += 8 * clock.Day
	s.do(p, intent.Use{Target: entrance.ID()})
	if deer := s.counted("Deer"); deer != 2 {
		t.Errorf("it holds %d deer", deer)
	}
}

func TestALineOfMarkedGroundEndsAtRock(t *testing.T) {
	s := packFixture(t, fightPack)
	if err := s.LayFloor(Floor{Layer: 1, Biome: "Barrow"}); err != nil {
		t.Fatal(err)
	}
	at := terrain.Layer(1).Bounds().Min.Add(physics.V(30, 30))
	s.join("Astrid", at.X+4, at.Y)
	s.place("BarrowRock", at.X+6, at.Y, nil)
	s.place("Quaker", at.X, at.Y, nil)
	if s.run(clock.Second / 2); len(s.store.Hazards) != 2 {
		t.Errorf("%d discs are marked, and two of the four lie before the rock", len(s.store.Hazards))
	}
}

func TestRockHidesAPlayerFromFoes(t *testing.T) {
	s := packFixture(t, fightPack)
	if err := s.LayFloor(Floor{Layer: 1, Biome: "Barrow"}); err != nil {
		t.Fatal(err)
	}
	at := terrain.Layer(1).Bounds().Min.Add(physics.V(30, 30))
	s.join("Astrid", at.X, at.Y)
	s.place("BarrowRock", at.X+1.45, at.Y, nil)
	behind, seen := s.store.EditCreature(s.place("Lurker", at.X+2.9, at.Y, nil)), s.store.EditCreature(s.place("Lurker", at.X-2.9, at.Y, nil))
	if s.run(clock.Second); !behind.Mind.Calm() || seen.Mind.Calm() {
		t.Errorf("behind rock it is after %d, and in the open after %d", behind.Mind.Foe, seen.Mind.Foe)
	}
}
