package world

import (
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

func TestABossBreaksOutOfAnyPen(t *testing.T) {
	middle := physics.V(100, 100)
	for _, piece := range []entity.Prefab{"woodwall", "wood_fence", "piece_chest_wood", "piece_workbench", "portal_wood"} {
		s := flatFixture(t)
		p := s.join("Astrid", 118, 100)
		p.God = true
		s.enclose(piece, middle, 3, p)
		boss, before := s.store.EditCreature(s.place("gd_king", middle.X, middle.Y, nil)), s.wealth()["Wood"]
		s.run(clock.Minute)
		if gap := boss.At.Dist(p.Body.At); gap > 5 {
			t.Errorf("in a pen of %s he is still %.1f m away", piece, gap)
		}
		if after := s.wealth()["Wood"]; after != before {
			t.Errorf("of %d wood in a pen of %s, %d is left", before, piece, after)
		}
	}
}

func TestABossSparesWhatHeCanWalkRound(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 118, 100)
	p.God = true
	chest := s.place("piece_chest_wood", 102.2, 100, p)
	boss := s.store.EditCreature(s.place("gd_king", 100, 100, nil))
	s.run(clock.Minute)
	if s.store.Thing(chest) == nil || boss.At.Dist(p.Body.At) > 5 {
		t.Errorf("he is at %v, and the chest is %v", boss.At, s.store.Thing(chest))
	}
}

func TestATameLeftWithABossDoesNotKeepHimUp(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 140, 100)
	s.place("Hen", 103, 100, p)
	boss := s.store.EditCreature(s.place("gd_king", 100, 100, nil))
	s.run(5*clock.Minute + clock.Second)
	if !boss.Removed() {
		t.Error("he is still there")
	}
}
