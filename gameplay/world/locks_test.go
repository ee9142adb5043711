package world

import (
	"reflect"
	"testing"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world/internal/items"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

func TestALockLetsByItsBuilderAndThoseWhomTheyTrust(t *testing.T) {
	s := packFixture(t, homePack)
	astrid, bjorn := s.join("Astrid", 100, 100, hammer), s.join("Bjorn Ek", 100, 101, hammer)
	chest, door := s.chest(101.5, 100.5, astrid, some("Wood", 20)), s.place("wood_door", 98.5, 100.5, astrid)
	expectLetBy := func(p *store.Player, want bool) {
		t.Helper()
		wasOpen := s.store.VisibleThing(door).Open
		s.do(p, intent.Use{Target: door})
		s.do(p, intent.Use{Target: chest})
		swung, drawsOn := s.store.VisibleThing(door).Open != wasOpen, items.Stock(s.store, p).Count("Wood") > 0
		if swung != want || p.Opened == chest != want || drawsOn != want {
			t.Fatalf("%s: swings the door %v, opens the chest %v, draws on it %v; want %v", p.Name, swung, p.Opened == chest, drawsOn, want)
		}
	}
	lock := func(access entity.Access) {
		s.do(astrid, intent.Lock{Target: chest, Access: access})
		s.do(astrid, intent.Lock{Target: door, Access: access})
	}
	expectLetBy(bjorn, true)
	s.do(bjorn, intent.Lock{Target: chest, Access: entity.BuilderOnly})
	s.expectSaid("$msg_not_yours")
	s.do(astrid, intent.Lock{Target: chest, Access: 200})
	s.expectSaid("$msg_not_lockable")

	lock(entity.Trusted)
	if bjorn.Opened != 0 {
		t.Error("the chest stayed open as it was locked")
	}
	expectLetBy(astrid, true)
	expectLetBy(bjorn, false)
	bjorn.Admin = false
	s.do(bjorn, intent.Dismantle{Target: chest})
	s.expectSaid("$msg_builder_locked")

	s.do(astrid, intent.Console{Line: "trust bjorn  ek"})
	s.commit()
	s = s.reopened()
	astrid, bjorn = s.join("Astrid", 100, 100), s.join("Bjorn Ek", 100, 101)
	expectLetBy(bjorn, true)
	lock(entity.BuilderOnly)
	expectLetBy(bjorn, false)
	lock(entity.Trusted)
	s.do(astrid, intent.Console{Line: "distrust Bjorn Ek"})
	expectLetBy(bjorn, false)
}

func TestEveryWayOfTakingFromAnothersPieceIsADeed(t *testing.T) {
	first := intent.Slot{InContainer: true}
	for name, c := range map[string]struct {
		asked func(chest entity.ID) intent.Intent
		kind  store.DeedKind
		wood  int
	}{
		"take all":   {func(entity.ID) intent.Intent { return intent.TakeAll{} }, store.Took, 20},
		"quick move": {func(entity.ID) intent.Intent { return intent.QuickMove{From: first} }, store.Took, 20},
		"move some": {func(entity.ID) intent.Intent {
			return intent.MoveStack{From: first, To: intent.Slot{Index: 9}, Count: 3}
		}, store.Took, 3},
		"drop":      {func(entity.ID) intent.Intent { return intent.Drop{From: first, Count: 4} }, store.Took, 4},
		"build":     {func(entity.ID) intent.Intent { return intent.Build{Piece: "piece_workbench", At: physics.V(97, 97)} }, store.Took, 10},
		"dismantle": {func(chest entity.ID) intent.Intent { return intent.Dismantle{Target: chest} }, store.Dismantled, 20},
		"sort":      {asked: func(entity.ID) intent.Intent { return intent.Sort{Container: true} }},
	} {
		for _, taker := range []string{"Astrid", "Bjorn"} {
			s := packFixture(t, homePack)
			chest := s.chest(101.5, 100, s.join("Astrid", 100, 105), some("Wood", 20))
			p := s.join(taker, 100, 100, hammer)
			s.do(p, intent.Use{Target: chest})
			var want []store.Deed
			if taker == "Bjorn" && c.kind != "" {
				want = []store.Deed{{Kind: c.kind, By: p.ID, Thing: *s.store.VisibleThing(chest), Stacks: []entity.Stack{some("Wood", c.wood)}}}
			}
			if s.do(p, c.asked(chest)); !reflect.DeepEqual(s.store.Changes.Deeds, want) {
				t.Errorf("%s, by %s: the deeds are %+v, want %+v", name, taker, s.store.Changes.Deeds, want)
			}
		}
	}
}
