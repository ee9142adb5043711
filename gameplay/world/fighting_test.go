package world

import (
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
)

func TestASwingHitsAnAnimalBeingTamedOnlyWhenMeantForIt(t *testing.T) {
	for _, c := range []struct {
		name   string
		beside entity.Prefab
		x      float64
		hit    bool
	}{
		{"a tree that the axe fells", "Beech", 21.8, false},
		{"a foe in reach", "Greydwarf", 21.5, false},
		{"a foe out of reach", "Greydwarf", 27, false},
		{"a rock that the axe cannot work", "Rock", 22.8, true},
		{"a tree out of reach", "Beech", 27, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := flatFixture(t)
			p := s.join("Astrid", 20, 20, some("AxeStone", 1), some("Raspberry", 1))
			boar := s.store.EditCreature(s.place("Boar", 21, 20.6, nil))
			s.do(p, intent.Apply{Target: boar.ID, Item: "Raspberry"})
			s.place(c.beside, c.x, 19.6, nil)
			s.do(p, intent.Attack{})
			s.run(contenttest.Base().WeaponOf("AxeStone").WindUp)
			if hit := boar.Damage > 0; hit != c.hit {
				t.Errorf("the boar was hit: %v, want %v", hit, c.hit)
			}
		})
	}
}

func TestAMissInAFightSaysNothingOfTheTreeBehind(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 20, 20, some("Club", 1))
	s.place("Beech", 21.5, 20, nil)
	swing := func() {
		s.do(p, intent.Attack{})
		s.run(clock.Second)
	}
	swing()
	s.expectSaid("$msg_need_axe")
	s.place("Greydwarf", 13, 20, nil)
	if swing(); len(s.said) > 0 {
		t.Errorf("said %v", s.said)
	}
}

func TestAWindUpLowersTheGuard(t *testing.T) {
	lost := func(swinging bool) float64 {
		s := flatFixture(t)
		p := s.join("Astrid", 20, 20, some("AxeStone", 1), some("ShieldCopper", 1))
		foe := s.store.EditCreature(s.place("Greydwarf", 21.2, 20, nil))
		for foe.Swing.Lands != s.Tick()+3 {
			s.walk(p, physics.Vec{}, intent.Block, 1)
		}
		if swinging {
			s.do(p, intent.Attack{})
		}
		s.walk(p, physics.Vec{}, intent.Block, 3)
		return content.BaseHealth - p.Health
	}
	if blocked, open := lost(false), lost(true); blocked == 0 || open < 5*blocked {
		t.Errorf("a blow took %.1f through the shield and %.1f in mid-swing", blocked, open)
	}
}
