package world

import (
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/physics"
)

// passDays moves the sun on, and then gives every zone its turn.
func (s *stage) passDays(days clock.WorldTime) {
	s.head.Time += days * clock.Day
	s.run(terrain.ZoneCount)
}

func (s *stage) slay(prefab entity.Prefab, x, y float64, owner *player) {
	s.kill(s.creatures[s.place(prefab, x, y, owner)])
}

func TestUntouchedLootGoesAfterFiveDays(t *testing.T) {
	s := flatStage(t)
	p := s.join("Astrid", 100, 100)
	s.slay("Deer", 110, 100, nil)
	s.slay("Deer", -300, -300, nil) // in a zone that sleeps
	p.weapon = content.Weapon{Tool: content.Axe, Tier: 1, Damage: 1000}
	s.harvest(p, s.things[s.place("Beech", 110, 110, nil)])
	before, _ := s.Count("LooseItem")
	s.passDays(4)
	if left, _ := s.Count("LooseItem"); left != before || left != 5 {
		t.Fatalf("after four days %d of %d stacks are left", left, before)
	}
	s.commit()
	s = s.reopened()
	s.join("Astrid", 100, 100)
	s.passDays(1)
	s.commit()
	if left, _ := s.reopened().Count("LooseItem"); left != 0 {
		t.Errorf("after five days %d stacks are left", left)
	}
}

func TestWhatIsNotCommonLootStays(t *testing.T) {
	at := physics.V(105, 100)
	for name, leave := range map[string]func(*stage, *player){
		"dropped": func(s *stage, p *player) {
			s.give(p, some("Wood", 3))
			s.do(p, intent.Drop{})
		},
		"spilt from a chest": func(s *stage, p *player) {
			chest := s.things[s.place("piece_chest_wood", at.X, at.Y, p)]
			s.stow(chest, some("Wood", 3))
			s.demolish(chest)
		},
		"a broken wall": func(s *stage, p *player) { s.batter(s.things[s.place("woodwall", at.X, at.Y, p)], 1000) },
		"a saddle":      func(s *stage, p *player) { s.dropSaddle(s.creatures[s.place("Lox", at.X, at.Y, p)]) },
		"a tame's":      func(s *stage, p *player) { s.slay("Boar", at.X, at.Y, p) },
		"a boss's":      func(s *stage, _ *player) { s.slay("gd_king", at.X, at.Y, nil) },
		"a tome":        func(s *stage, _ *player) { s.dropLoot([]entity.Stack{tome, some(townportal.MysteriousTome, 1)}, at) },
		"partly taken": func(s *stage, p *player) {
			s.dropLoot([]entity.Stack{some("Wood", 9)}, physics.V(102.5, 100))
			s.give(p, some("Wood", 50*entity.PackSlots-1))
			s.do(p, intent.PickUp{})
		},
		"merged into loot": func(s *stage, _ *player) {
			s.dropLoot([]entity.Stack{some("Wood", 3)}, at)
			s.spill([]entity.Stack{some("Wood", 3)}, at)
		},
		"with loot merged in": func(s *stage, _ *player) {
			s.spill([]entity.Stack{some("Wood", 3)}, at)
			s.dropLoot([]entity.Stack{some("Wood", 3)}, at)
		},
		"saved with no expiry": func(s *stage, _ *player) {
			s.install(ThingRecord{Thing: entity.Thing{ID: s.newID(), Prefab: "LooseItem", At: at, Stack: some("Wood", 3)}})
		},
	} {
		s := flatStage(t)
		leave(s, s.join("Astrid", 100, 100))
		before, _ := s.Count("LooseItem")
		s.passDays(100)
		if left, _ := s.Count("LooseItem"); left != before || left == 0 {
			t.Errorf("%s: %d of %d stacks are left", name, left, before)
		}
	}
}

func TestStacksMergeButNotThroughAWall(t *testing.T) {
	s := flatStage(t)
	for _, x := range []float64{63.5, 64, 64.5} { // across the edge of a zone
		s.scatter(some("Wood", 2), physics.V(x, 100), 0)
	}
	if piles, _ := s.Count("LooseItem"); piles != 1 || s.Stock("Wood") != 6 {
		t.Fatalf("%d wood lies in %d piles", s.Stock("Wood"), piles)
	}
	s.place("woodwall", 63.5, 100.5, nil)
	s.scatter(some("Wood", 2), physics.V(63.5, 101), 0)
	if piles, _ := s.Count("LooseItem"); piles != 2 {
		t.Errorf("with a wall between there are %d piles", piles)
	}
}
