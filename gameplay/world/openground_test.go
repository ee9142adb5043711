package world

import (
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/creature"
	"hearthbond/physics"
)

func TestACreatureMeetsWhatAppearsOnItsOpenGround(t *testing.T) {
	for name, obstruct := range map[string]func(*fixture){
		"a wall": func(s *fixture) { s.place("woodwall", 20, 22, nil) },
		"water":  func(s *fixture) { _ = s.Flood(physics.Rect{Min: physics.V(10, 22), Max: physics.V(30, 30)}) },
	} {
		s := flatFixture(t)
		s.join("Astrid", 0, 0)
		deer := s.store.EditCreature(s.place("Deer", 20, 21, nil))
		deer.Mind.Plan = creature.Plan{Kind: creature.Stroll, To: physics.V(20, 26), Speed: 1.5}
		deer.Mind.Until = clock.Minute
		if s.store.FindOpenGround(deer); !deer.KnowsOpen(physics.V(20, 22.5)) {
			t.Fatal("on a bare meadow it knows of no open ground")
		}
		obstruct(s)
		for range 2 * clock.Second {
			if s.run(1); deer.At.Y > 22 {
				t.Fatalf("it walked into %s, to %v", name, deer.At)
			}
		}
	}
}
