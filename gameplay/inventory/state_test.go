package inventory

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// totals counts the items of each kind and state.
func totals(all ...Slots) map[entity.Stack]int {
	counts := map[entity.Stack]int{}
	for _, stack := range slices.Concat(all...) {
		if count := stack.Count; stack != (entity.Stack{}) {
			stack.Count = 0
			counts[stack] += count
		}
	}
	return counts
}

func TestNoMoveChangesAnItemsState(t *testing.T) {
	defs, dice := contenttest.Base(), rand.New(rand.NewPCG(1, 2))
	items := []entity.Item{"Wood", "Stone", "Club"}
	for range 200 {
		pack, chest := make(Slots, 8), make(Slots, 6)
		for i := range pack {
			item := items[dice.IntN(len(items))]
			pack[i] = entity.Stack{Item: item, Count: 1 + dice.IntN(defs.Item(item).Stack), State: entity.ItemState{Quality: uint8(dice.IntN(3))}}
		}
		want := totals(pack)
		for range 40 {
			from, to := pack, chest
			if dice.IntN(2) == 0 {
				from, to = chest, pack
			}
			slot, count, move := &from[dice.IntN(len(from))], dice.IntN(30), dice.IntN(6)
			switch move {
			case 0:
				Move(defs, slot, &to[dice.IntN(len(to))], count)
			case 1:
				before, room := *slot, to.HasRoomFor(defs, *slot)
				if *slot = to.Add(defs, *slot); before.Count > 0 && room != (*slot != before) {
					t.Fatalf("room for %v: %v, but adding it left %v", before, room, *slot)
				}
			case 2:
				from.Add(defs, to.Add(defs, Split(slot, count)))
			case 3:
				from.Add(defs, to.Add(defs, from.TakeOne(slot.Item)))
			case 4:
				from.Sort(defs, items)
			case 5:
				Restore(defs, from, to)
			}
			if got := totals(pack, chest); !maps.Equal(got, want) {
				t.Fatalf("after move %d the slots hold %v, want %v", move, got, want)
			}
		}
	}
}

func TestStacksMergeOnlyInTheSameState(t *testing.T) {
	fine := func(count int) entity.Stack {
		return entity.Stack{Item: "Wood", Count: count, State: entity.ItemState{Quality: 1}}
	}
	slots := Slots{of("Wood", 5), fine(5), {}}
	slots.Add(contenttest.Base(), fine(3))
	if slots.Sort(contenttest.Base(), nil); !slices.Equal(slots, Slots{of("Wood", 5), fine(8), {}}) {
		t.Errorf("got %v", slots)
	}
	if MergesInto(contenttest.Base(), &entity.Thing{Stack: fine(1)}, of("Wood", 1), physics.Vec{}, 0) {
		t.Error("ordinary wood goes onto a pile of fine wood")
	}
}
