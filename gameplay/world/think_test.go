package world

import (
	"testing"

	"hearthbond/gameplay/core"
)

func TestATameStopsFightingAnAnimalOnceItsOwnerHasFedIt(t *testing.T) {
	s := flatStage(t)
	p := s.join("Astrid", 100, 100, some("Cloudberry", 1))
	p.Sheathed, p.god = true, true
	wolf, lox := s.creatures[s.place("Wolf", 99, 100, p)], s.creatures[s.place("Lox", 102, 100, nil)]
	wolf.Keeping.Following = true
	s.run(core.Second)
	if wolf.Mind.Foe != lox.ID {
		t.Fatal("the wolf does not defend its owner")
	}
	s.do(p, core.Apply{Target: lox.ID, Item: "Cloudberry"})
	s.run(3 * core.Second)
	if !wolf.Mind.Calm() || !lox.Mind.Calm() {
		t.Errorf("the wolf is after %d and the lox after %d", wolf.Mind.Foe, lox.Mind.Foe)
	}
}
