package world

import (
	"slices"
	"strings"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
)

// sacrifice has a new player give a boar at the temple.
func (s *fixture) sacrifice(name string) (*store.Player, entity.ID) {
	p := s.join(name, 0, 2)
	boar := s.place("Boar", 3, 0, p)
	s.do(p, intent.Use{Target: s.Temple(), Alt: true, Sacrifices: []entity.ID{boar}})
	return p, boar
}

func TestABondIsShownOnlyOnceItIsOnDisk(t *testing.T) {
	s := flatFixture(t)
	p, _ := s.sacrifice("Astrid")
	s.apply(Input{Saved: s.Tick() - 1, SaveFault: "the disk is full"})
	s.run(clock.Second)
	s.expectSaid("$msg_save_failed")
	if bonds := s.Self(p.ID).Bonds; len(bonds) != 0 || slices.Contains(s.heard, cue.Bond) {
		t.Fatalf("shown %v before any save", bonds)
	}
	s.commit()
	s.run(1)
	if bonds := s.Self(p.ID).Bonds; len(bonds) != 1 || !slices.Contains(s.heard, cue.Bond) {
		t.Errorf("shown %v after the save", bonds)
	}
}

func TestNoFailureTakesTheAnimalWithoutGivingTheBond(t *testing.T) {
	for name, saved := range map[string]bool{"a crash before the save": false, "a crash before the grant": true} {
		t.Run(name, func(t *testing.T) {
			s := flatFixture(t)
			p := s.join("Astrid", 0, 2)
			boar := s.place("Boar", 3, 0, p)
			s.commit()
			s.do(p, intent.Use{Target: s.Temple(), Alt: true, Sacrifices: []entity.ID{boar}})
			if saved {
				s.disk.write(t, s.Flush())
			}
			after := s.reopened()
			bonded := len(after.Self(after.Join(arrivalOf("Astrid"))).Bonds) == 1
			if alive := after.store.EditCreature(boar) != nil; bonded != saved || alive == bonded {
				t.Errorf("bonded = %v and the boar alive = %v", bonded, alive)
			}
		})
	}
}

func TestTheStoneTakesNoAnimalThatThePlayerWasNotShown(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 0, 2)
	shown, favourite, wolf := s.place("Boar", 6, 0, p), s.place("Boar", 2, 0, p), s.place("Wolf", -3, 0, p)
	s.do(p, intent.Use{Target: s.Temple(), Alt: true, Sacrifices: []entity.ID{shown}})
	if s.store.EditCreature(shown) != nil || s.store.EditCreature(favourite) == nil || s.store.EditCreature(wolf) == nil {
		t.Errorf("left alive: %v", s.Snapshot().Creatures)
	}
}

func TestACharactersFileRestoresItsBondButForgesNone(t *testing.T) {
	first := flatFixture(t)
	p, _ := first.sacrifice("Astrid")
	first.commit()
	genuine := first.Self(p.ID).Bonds[0]
	edited, foreign := genuine, genuine
	edited.Kind, foreign.World = "Lox", entity.WorldID{9}

	for name, c := range map[string]struct {
		spec    worldsave.Spec
		who     string
		bond    entity.Bond
		granted bool
	}{
		"in the world as it was before": {first.store.Spec, "Astrid", genuine, true},
		"edited":                        {first.store.Spec, "Astrid", edited, false},
		"from another character":        {first.store.Spec, "Bjorn", genuine, false},
		"from another world":            {worldsave.Spec{Flat: true, ID: foreign.World}, "Astrid", foreign, false},
	} {
		t.Run(name, func(t *testing.T) {
			s, arrival := newFixture(t, c.spec), arrivalOf(c.who)
			arrival.Bonds = []entity.Bond{c.bond}
			granted := len(s.Self(s.Join(arrival)).Bonds) == 1
			s.run(1)
			if told := slices.Contains(s.said, "$msg_bond_forged"); granted != c.granted || told == granted {
				t.Errorf("granted = %v, and told of a forgery = %v", granted, told)
			}
		})
	}
}

func TestAHostWhoseGateIsOffSaysSoAtStartup(t *testing.T) {
	s := flatFixture(t)
	s.commit()
	if s.logged.Len() != 0 {
		t.Fatalf("logged with the gate on: %s", s.logged)
	}
	s.store.Rules.Bond.GateEnabled = false
	if logged := s.reopened().logged.String(); !strings.Contains(logged, "gate is off") {
		t.Errorf("logged %q", logged)
	}
}

func TestAStonesModelAndTintFollowTheSettingsLive(t *testing.T) {
	s := flatFixture(t)
	stone := s.store.Thing(s.place("TameBond_Stone_Boar", 100, 100, nil))
	set := s.store.Rules
	line := set.Bond.Stones.Lines["Boar"]
	line.Model, line.Tint = "piece_totem", 0x123456
	set.Bond.Stones.Lines["Boar"] = line
	if sent := s.Step(Input{Rules: &set}).Things; len(sent) != 1 || sent[0].ID != stone.ID() || sent[0].Model != "piece_totem" || sent[0].Tint != 0x123456 {
		t.Errorf("clients are sent %+v", sent)
	}
}
