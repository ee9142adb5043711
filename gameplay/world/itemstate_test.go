package world

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

func graded(item entity.Item, count int, quality uint8) entity.Stack {
	return entity.Stack{Item: item, Count: count, State: entity.ItemState{Quality: quality}}
}

// stockByState counts some items wherever they are, for each state that they are in.
func (s *fixture) stockByState(items ...entity.Item) map[entity.Stack]int {
	total := map[entity.Stack]int{}
	add := func(stacks ...entity.Stack) {
		for _, stack := range stacks {
			if slices.Contains(items, stack.Item) {
				total[entity.Stack{Item: stack.Item, State: stack.State}] += stack.Count
			}
		}
	}
	save := s.Snapshot()
	for _, t := range save.Things {
		add(t.Stack)
		add(t.Slots...)
	}
	for _, c := range save.Creatures {
		if add(c.Cargo...); c.Taming.Saddled {
			add(entity.Stack{Item: "SaddleLox", Count: 1, State: c.SaddleState})
		}
	}
	for _, p := range save.Players {
		add(p.Pack[:]...)
	}
	return total
}

func TestAnItemKeepsItsStateWhereverItGoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := flatFixture(t)
		kit := []entity.Stack{hammer, graded("SaddleLox", 1, 2), graded("Ruby", 9, 0), graded("Ruby", 9, 1), graded("Ruby", 9, 2), graded("Amber", 3, 1)}
		both := []*store.Player{s.join("Astrid", 100, 100, kit...), s.join("Bjorn", 101, 100, kit...)}
		lox := s.place("Lox", 98, 99, both[0])
		s.place("Cart", 102, 99, nil)
		chest := s.place("piece_chest_wood", 100, 98, both[1])
		stock := func(s *fixture) map[entity.Stack]int { return s.stockByState("SaddleLox", "Ruby", "Amber") }
		want := stock(s)

		s.do(both[0], intent.Apply{Target: lox, Item: "SaddleLox"})
		both[0].Opened, both[1].Opened = chest, chest
		for range 120 {
			p := rapid.SampledFrom(both).Draw(t, "player")
			p.DevCommands = true
			if p.Body.At.Len() < 50 {
				bodies.Teleport(s.store, p, physics.V(100, 100))
			}
			asked := drawIntent(t, s, p)
			if s.do(p, asked); !maps.Equal(stock(s), want) {
				t.Fatalf("after %#v there are %v, want %v", asked, stock(s), want)
			}
		}
		s.commit()
		if got := stock(s.reopened()); !maps.Equal(got, want) {
			t.Fatalf("the save holds %v, want %v", got, want)
		}
	})
}
