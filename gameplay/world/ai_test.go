package world

import (
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world/internal/store"
)

func TestATameStopsFightingAnAnimalOnceItsOwnerHasFedIt(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 100, 100, some("Cloudberry", 1))
	p.Sheathed, p.God = true, true
	wolf, lox := s.store.EditCreature(s.place("Wolf", 99, 100, p)), s.store.EditCreature(s.place("Lox", 102, 100, nil))
	wolf.Taming.Order = entity.Follow
	s.run(clock.Second)
	if wolf.Mind.Foe != lox.ID {
		t.Fatal("the wolf does not defend its owner")
	}
	s.do(p, intent.Apply{Target: lox.ID, Item: "Cloudberry"})
	s.run(3 * clock.Second)
	if !wolf.Mind.Calm() || !lox.Mind.Calm() {
		t.Errorf("the wolf is after %d and the lox after %d", wolf.Mind.Foe, lox.Mind.Foe)
	}
}

func TestAPackRingsItsFoe(t *testing.T) {
	s := flatFixture(t)
	s.join("Astrid", 100, 100).God = true
	var pack []*store.Creature
	for i := range 3 {
		pack = append(pack, s.store.EditCreature(s.place("Wolf", float64(105+i), 100+0.1*float64(i), nil)))
	}
	s.run(8 * clock.Second)
	for i, wolf := range pack {
		if gap := wolf.At.Dist(pack[(i+1)%len(pack)].At); gap < 1.5 || wolf.Swing.Lands == 0 {
			t.Errorf("wolf %d stands %.2f m from the next, and last bit at tick %d", i, gap, wolf.Swing.Lands)
		}
	}
}

func TestATameIsGivenOnlyToAPlayerWhoIsNear(t *testing.T) {
	s := flatFixture(t)
	astrid, bjorn, cnut := s.join("Astrid", 100, 100), s.join("Bjorn", 111, 100), s.join("Cnut", 109, 100)
	wolf := s.store.EditCreature(s.place("Wolf", 99, 100, astrid))
	s.do(astrid, intent.Tend{Target: wolf.ID, Action: intent.GiveAway, To: bjorn.ID})
	s.expectSaid("$msg_nobody_there")
	s.do(astrid, intent.Tend{Target: wolf.ID, Action: intent.GiveAway, To: cnut.ID})
	if wolf.Taming.Keeper != cnut.ID {
		t.Errorf("the wolf belongs to %d", wolf.Taming.Keeper)
	}
}
