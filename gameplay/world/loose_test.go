package world

import (
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/construction"
	"hearthbond/gameplay/world/internal/death"
	"hearthbond/gameplay/world/internal/items"
	"hearthbond/gameplay/world/internal/loose"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// passDays moves the sun on, and then gives every zone its turn.
func (s *fixture) passDays(days clock.WorldTime) {
	s.store.Time += days * clock.Day
	s.run(terrain.ZoneCount)
}

func (s *fixture) slay(prefab entity.Prefab, x, y float64, owner *store.Player) {
	death.KillCreature(s.store, s.store.EditCreature(s.place(prefab, x, y, owner)))
}

func TestUntouchedLootGoesAfterFiveDays(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 100, 100)
	s.slay("Deer", 110, 100, nil)
	s.slay("Deer", -300, -300, nil) // in a zone that sleeps
	s.place("Beech", 101.5, 100, nil)
	p.Weapon = content.Weapon{Tool: content.Axe, Tier: 1, Damage: 1000, Reach: 2}
	p.Swing.Lands = s.Tick() + 1
	s.run(1)
	bodies.Teleport(s.store, p, physics.V(100, 120))
	before, _ := s.Count("LooseItem")
	s.passDays(4)
	if left, _ := s.Count("LooseItem"); left != before || left != 7 {
		t.Fatalf("after four days %d of %d stacks are left", left, before)
	}
	s.commit()
	s = s.reopened()
	s.join("Astrid", 100, 120)
	s.passDays(1)
	s.commit()
	if left, _ := s.reopened().Count("LooseItem"); left != 0 {
		t.Errorf("after five days %d stacks are left", left)
	}
}

func TestWhatIsNotCommonLootStays(t *testing.T) {
	at := physics.V(105, 100)
	for name, leave := range map[string]func(*fixture, *store.Player){
		"dropped": func(s *fixture, p *store.Player) {
			items.Give(s.store, p, some("Wood", 3))
			s.do(p, intent.Drop{})
		},
		"spilt from a chest": func(s *fixture, p *store.Player) {
			chest := s.store.Thing(s.place("piece_chest_wood", at.X, at.Y, p))
			things.Stow(s.store, chest, some("Wood", 3))
			construction.Smash(s.store, chest)
		},
		"a broken wall": func(s *fixture, p *store.Player) {
			construction.Damage(s.store, s.store.Thing(s.place("woodwall", at.X, at.Y, p)), 1000)
		},
		"a saddle": func(s *fixture, p *store.Player) {
			lox := s.store.EditCreature(s.place("Lox", at.X, at.Y, p))
			lox.Taming.Saddled = true
			spawning.DespawnLeavingSaddle(s.store, lox)
		},
		"a tame's": func(s *fixture, p *store.Player) { s.slay("Boar", at.X, at.Y, p) },
		"a boss's": func(s *fixture, _ *store.Player) { s.slay("gd_king", at.X, at.Y, nil) },
		"a tome": func(s *fixture, _ *store.Player) {
			loose.DropLoot(s.store, []entity.Stack{tome, some(townportal.MysteriousTome, 1)}, at)
		},
		"partly taken": func(s *fixture, p *store.Player) {
			loose.DropLoot(s.store, []entity.Stack{some("Wood", 9)}, physics.V(102.5, 100))
			items.Give(s.store, p, some("Wood", 50*entity.PackSlots-1))
			s.do(p, intent.PickUp{})
		},
		"merged into loot": func(s *fixture, _ *store.Player) {
			loose.DropLoot(s.store, []entity.Stack{some("Wood", 3)}, at)
			loose.Spill(s.store, []entity.Stack{some("Wood", 3)}, at)
		},
		"with loot merged in": func(s *fixture, _ *store.Player) {
			loose.Spill(s.store, []entity.Stack{some("Wood", 3)}, at)
			loose.DropLoot(s.store, []entity.Stack{some("Wood", 3)}, at)
		},
		"saved with no expiry": func(s *fixture, _ *store.Player) {
			s.store.RestoreThing(worldsave.ThingRecord{Thing: entity.Thing{ID: s.store.NewID(), Prefab: "LooseItem", At: at, Stack: some("Wood", 3)}})
		},
	} {
		s := flatFixture(t)
		leave(s, s.join("Astrid", 100, 100))
		before, _ := s.Count("LooseItem")
		s.passDays(100)
		if left, _ := s.Count("LooseItem"); left != before || left == 0 {
			t.Errorf("%s: %d of %d stacks are left", name, left, before)
		}
	}
}

func TestStacksMergeButNotThroughAWall(t *testing.T) {
	s := flatFixture(t)
	for _, x := range []float64{63.5, 64, 64.5} { // across the edge of a zone
		loose.Drop(s.store, some("Wood", 2), physics.V(x, 100), 0)
	}
	if piles, _ := s.Count("LooseItem"); piles != 1 || s.Stock("Wood") != 6 {
		t.Fatalf("%d wood lies in %d piles", s.Stock("Wood"), piles)
	}
	s.place("woodwall", 63.5, 100.5, nil)
	loose.Drop(s.store, some("Wood", 2), physics.V(63.5, 101), 0)
	if piles, _ := s.Count("LooseItem"); piles != 2 {
		t.Errorf("with a wall between there are %d piles", piles)
	}
}
