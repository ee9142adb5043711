package world

import (
	"slices"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/worldsave"
)

func TestAfterTheLastBossTheLastBondEndsTheSagaOnce(t *testing.T) {
	s := flatFixture(t)
	set := rules.Defaults()
	set.Bond.List = []entity.Prefab{"Boar", "Wolf"}
	s.apply(Input{Paused: true, Rules: &set})
	p := s.join("Astrid", 0, 2)
	progress.Count(p, content.Killed, "ForgeGiant")
	ended := func(s *fixture) bool {
		s.run(clock.Second)
		return slices.Contains(s.said, "$ending_saga")
	}
	for i, kind := range set.Bond.List {
		s.do(p, intent.Use{Target: s.Temple(), Alt: true, Sacrifices: []entity.ID{s.place(kind, 3, 3, p)}})
		if ended(s) {
			t.Fatalf("the saga ended before the bond with %s was on disk", kind)
		}
		if s.commit(); ended(s) != (i == 1) {
			t.Fatalf("after the bond with %s, said %v", kind, s.said)
		}
	}
	s.commit()
	next := s.reopened()
	if journal := next.Journal(next.Join(arrivalOf("Astrid"))); ended(next) || !journal.Completed("saga") {
		t.Errorf("after a restart, said %v, with the quests %v", next.said, journal.Quests)
	}
}

func TestAPacksQuestIsFollowedAndRemembered(t *testing.T) {
	s := newFixtureWith(t, contenttest.With(t, `
[quest.supper]
goal = "goal_supper"
priority = 1
until = [{ did = "kill", of = "Hen" }]`, `goal_supper = "Catch a hen"`), worldsave.Spec{Flat: true})
	expectGoal := func(s *fixture, player entity.ID, want content.QuestID) {
		t.Helper()
		if got := s.Journal(player).Goal; got != want {
			t.Fatalf("the goal is %q, want %q", got, want)
		}
	}
	p := s.join("Astrid", 100, 100, some("SwordCopper", 1))
	expectGoal(s, p.ID, "supper")
	s.place("Hen", 101, 100, nil)
	revision := s.JournalRevision(p.ID)
	s.do(p, intent.Attack{})
	s.run(clock.Second)
	expectGoal(s, p.ID, "berries")
	if s.JournalRevision(p.ID) == revision {
		t.Error("the client is not told")
	}
	s.commit()
	next := s.reopened()
	expectGoal(next, next.Join(arrivalOf("Astrid")), "berries")
}
