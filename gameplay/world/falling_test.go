package world

import (
	"math"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/difficulty"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// felled has a foe bring down a player who carries a ruby and some ore.
func felled(s *fixture) *store.Player {
	p := s.join("Astrid", 100, 100, some("Ruby", 1), some("CopperOre", 2))
	p.Health = 1
	foe := s.place("Biter", 101.3, 100, nil)
	s.runUntil("she falls", func() bool { return p.Fall.Fallen() })
	if err := s.Remove(foe); err != nil {
		s.t.Fatalf("%v", err)
	}
	return p
}

func (s *fixture) graves() int {
	return s.counted(s.store.Content.Game.Grave)
}

func TestDeathTakesAMomentAndNamesTheKiller(t *testing.T) {
	s := packFixture(t, fightPack)
	s.join("Bjorn", 131.5, 100)
	p := felled(s)
	s.do(p, intent.Drop{})
	s.expectSaid("$msg_fallen")
	if s.walk(p, east, 0, clock.Second); p.Body.At != physics.V(100, 100) || p.Fall.By != "Biter" || p.Fall.Downed || s.graves() != 0 {
		t.Fatalf("she lies at %v, in %+v", p.Body.At, p.Fall)
	}
	if s.run(clock.Second); s.graves() != 1 || p.Fall.Fallen() || p.Body.At.Len() > 8 {
		t.Errorf("she is at %v, in %+v", p.Body.At, p.Fall)
	}
}

func TestAFriendHelpsUpOneWhoIsDowned(t *testing.T) {
	s := packFixture(t, fightPack)
	friend := s.join("Bjorn", 80, 100)
	p := felled(s)
	s.expectSaid("$msg_friend_downed")
	s.do(friend, intent.Use{Target: p.ID})
	s.expectSaid("$msg_too_far")
	s.walk(friend, east, 0, 5*clock.Second)
	s.do(friend, intent.Use{Target: p.ID})
	if s.run(clock.Minute); p.Fall.Fallen() || s.graves() != 0 || p.Slots().Count("Ruby") != 1 || p.Ability.Mode != entity.OnFoot {
		t.Errorf("she is in %+v, with %d graves", p.Fall, s.graves())
	}
}

func TestWhatEndsTheWaitForHelp(t *testing.T) {
	for name, c := range map[string]struct {
		then   func(s *fixture, p, friend *store.Player)
		within clock.Tick
	}{
		"time":               {func(*fixture, *store.Player, *store.Player) {}, 30 * clock.Second},
		"giving up":          {func(s *fixture, p, _ *store.Player) { s.do(p, intent.GiveUp{}) }, 2 * clock.Second},
		"the friend leaving": {func(s *fixture, _, friend *store.Player) { s.Leave(friend.ID) }, 2*clock.Second + 1},
		"leaving":            {func(s *fixture, p, _ *store.Player) { s.Leave(p.ID) }, 0},
		"die": {func(s *fixture, p, _ *store.Player) {
			p.DevCommands = true
			s.do(p, intent.Console{Line: "die"})
		}, 0},
		"a crash": {func(s *fixture, _, _ *store.Player) {
			s.commit()
			s.World = s.reopened().World
			s.Join(arrivalOf("Astrid"))
		}, 0},
	} {
		s := packFixture(t, fightPack)
		friend := s.join("Bjorn", 80, 100)
		c.then(s, felled(s), friend)
		if s.run(c.within); s.graves() != 1 || s.Stock("Ruby") != 1 {
			t.Errorf("%s: %d graves and %d rubies", name, s.graves(), s.Stock("Ruby"))
		}
	}
}

func TestDifficultySetsDamageAndWhatDeathCosts(t *testing.T) {
	for level, want := range map[difficulty.Level]struct {
		bite   float64
		rubies int
		weary  bool
	}{difficulty.Calm: {5, 1, false}, difficulty.Normal: {10, 0, false}, difficulty.Harsh: {15, 0, true}} {
		s := packFixture(t, fightPack)
		s.apply(Input{Paused: true, Difficulty: new(difficulty.All(level))})
		s.commit()
		s = s.reopened()
		p := felled(s)
		if s.run(3 * clock.Second); p.Slots().Count("Ruby") != want.rubies || p.Slots().Count("CopperOre") != 0 || (s.Self(p.ID).Gift.Might < 0) != want.weary {
			t.Errorf("%v: she wakes with %v and %+v", level, p.Slots().AppendStacks(nil), s.Self(p.ID).Gift)
		}
		s.place("Biter", p.Body.At.X+1.3, p.Body.At.Y, nil)
		if s.runUntil("she is bitten", func() bool { return p.Health < 50 }); math.Abs(50-p.Health-want.bite) > 0.3 {
			t.Errorf("%v: a bite leaves %v", level, p.Health)
		}
	}
}
