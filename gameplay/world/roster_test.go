package world

import (
	"slices"
	"testing"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/death"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// estate is what Astrid leaves behind her.
type estate struct {
	*fixture
	astrid, bjorn           *store.Player
	chest, bed, boar, grave entity.ID
}

func leftEstate(t *testing.T) estate {
	e := estate{fixture: packFixture(t, homePack)}
	e.astrid, e.bjorn = e.join("Astrid", 100, 100, some("Wood", 7)), e.join("Bjorn", 100, 200)
	death.KillPlayer(e.store, e.astrid)
	e.grave = e.store.FirstThing(physics.Circle(physics.V(100, 100), 3), ^physics.Layer(0), func(t *store.Thing) bool { return t.Kind().Grave }).ID()
	bodies.Teleport(e.store, e.astrid, physics.V(110, 100))
	e.chest, e.bed, e.boar = e.fixture.chest(108.5, 100, e.astrid), e.place("bed", 112, 100, e.astrid), e.place("Boar", 110, 104, e.astrid)
	e.do(e.astrid, intent.Use{Target: e.bed})
	e.do(e.astrid, intent.Lock{Target: e.chest, Access: entity.BuilderOnly})
	e.apply(Input{Leaves: []entity.ID{e.astrid.ID}})
	return e
}

// bequeath also checks that what comes of it is saved whole.
func (e *estate) bequeath(to entity.ID) {
	e.t.Helper()
	if err := e.apply(Input{Paused: true, Edits: []Edit{{Bequeath: &Bequest{From: e.astrid.ID, To: to}}}}).Edited[0].Err; err != nil {
		e.t.Fatalf("%v", err)
	}
	e.commit()
	e.fixture = e.reopened()
	if bed := e.store.VisibleThing(e.bed); bed.Owner != 0 || e.store.EditPlayer(e.astrid.ID).Bed != 0 {
		e.t.Fatalf("the bed is still claimed: %+v", bed)
	}
}

func TestAnHeirGetsTheAnimalsPiecesAndGraves(t *testing.T) {
	e := leftEstate(t)
	if r := e.Residents()[0]; r.Online || r.Seen != e.clock || r.Tames != 1 || r.Pieces != 2 {
		t.Errorf("the roster has %+v", r)
	}
	e.bequeath(e.bjorn.ID)
	if all := e.Residents(); all[0].Tames+all[0].Pieces != 0 || all[1].Tames != 1 || all[1].Pieces != 2 {
		t.Errorf("the roster is %+v", all)
	}
	pins := e.store.EditPlayer(e.bjorn.ID).Journal.Pins
	if e.store.VisibleThing(e.grave).Owner != e.bjorn.ID || !slices.ContainsFunc(pins, func(pin view.Marker) bool { return pin.Kind == view.MarkGrave }) {
		t.Errorf("the grave is not his, or not among his pins %v", pins)
	}
}

func TestAReleaseFreesTheAnimalsAndOpensTheLocks(t *testing.T) {
	e := leftEstate(t)
	e.bequeath(0)
	boar, chest := e.store.EditCreature(e.boar), e.store.VisibleThing(e.chest)
	if boar.Taming.Keeper != 0 || boar.Taming.Tame() || boar.Taming.Belly == 0 || chest.Access != entity.Everyone || chest.Builder == 0 {
		t.Errorf("the boar is %+v, and the chest %+v", boar.Taming, chest)
	}
}
