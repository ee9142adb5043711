package inventory

import (
	"slices"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
)

func of(item entity.Item, count int) entity.Stack { return entity.Stack{Item: item, Count: count} }

func TestAddTopsUpBeforeItTakesASlotAndHandsBackTheRest(t *testing.T) {
	slots := Slots{{}, of("Wood", 45), of("Stone", 1)}
	rest := slots.Add(contenttest.Base(), of("Wood", 60))
	if want := (Slots{of("Wood", 50), of("Wood", 50), of("Stone", 1)}); !slices.Equal(slots, want) || rest != of("Wood", 5) {
		t.Errorf("got %v and %v left", slots, rest)
	}
}

func TestMove(t *testing.T) {
	for name, c := range map[string]struct {
		from, to, wantFrom, wantTo entity.Stack
		count                      int
	}{
		"moves to an empty slot":    {of("Wood", 9), entity.Stack{}, entity.Stack{}, of("Wood", 9), 0},
		"splits":                    {of("Wood", 9), entity.Stack{}, of("Wood", 5), of("Wood", 4), 4},
		"merges up to a full stack": {of("Wood", 9), of("Wood", 48), of("Wood", 7), of("Wood", 50), 0},
		"swaps unlike stacks":       {of("Wood", 9), of("Stone", 2), of("Stone", 2), of("Wood", 9), 0},
		"swaps no part of a stack":  {of("Wood", 9), of("Stone", 2), of("Wood", 9), of("Stone", 2), 4},
	} {
		if Move(contenttest.Base(), &c.from, &c.to, c.count); c.from != c.wantFrom || c.to != c.wantTo {
			t.Errorf("%s: got %v and %v", name, c.from, c.to)
		}
	}
}

func TestATradeThatCannotBeDoneInFullChangesNothingAndSaysWhy(t *testing.T) {
	for want, cost := range map[string][]entity.Stack{
		"You still need Wood ×2, Flint.": {of("Wood", 6), of("Flint", 1), of("Wood", 6)},
		"There is no room for that.":     {of("Wood", 6)},
	} {
		slots := Slots{of("Wood", 10)}
		if got := contenttest.Base().Text.Words(slots.Trade(contenttest.Base(), cost, of("Club", 1))); got != want || slots[0] != of("Wood", 10) {
			t.Errorf("said %q and left %v, want %q", got, slots, want)
		}
	}
}

func TestATradeMayUseTheSlotThatItsCostFrees(t *testing.T) {
	slots := Slots{of("Wood", 6)}
	if why := slots.Trade(contenttest.Base(), []entity.Stack{of("Wood", 6)}, of("Club", 1)); !why.Empty() || slots[0] != of("Club", 1) {
		t.Errorf("said %v and left %v", why, slots)
	}
}

func TestSortMergesAndFollowsTheOrderGiven(t *testing.T) {
	slots := Slots{of("Wood", 30), {}, of("Flint", 1), of("Amber", 1), of("Wood", 30)}
	slots.Sort(contenttest.Base(), []entity.Item{"Wood"})
	if want := (Slots{of("Wood", 50), of("Wood", 10), of("Amber", 1), of("Flint", 1), {}}); !slices.Equal(slots, want) {
		t.Errorf("got %v", slots)
	}
}

func TestSortLosesNothingOfAStackTooBigForItsSlot(t *testing.T) {
	slots := Slots{of("Wood", 70), of("Unheard", 5)}
	if slots.Sort(contenttest.Base(), nil); slots.Count("Wood") != 70 || slots.Count("Unheard") != 5 {
		t.Errorf("got %v", slots)
	}
}
