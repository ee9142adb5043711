package inventory

import (
	"slices"
	"testing"

	"hearthbond/gameplay/core"
)

func TestAQuickMoveGoesToTheOtherSide(t *testing.T) {
	pack, chest := make(Slots, core.PackSlots), make(Slots, 4)
	for name, c := range map[string]struct {
		from            core.Slot
		container, want Slots
	}{
		"out of a chest":  {core.Slot{InContainer: true}, chest, pack},
		"into a chest":    {core.Slot{}, chest, chest},
		"off the hotbar":  {core.Slot{Index: core.HotbarSlots - 1}, nil, pack[core.HotbarSlots:]},
		"onto the hotbar": {core.Slot{Index: core.HotbarSlots}, nil, pack[:core.HotbarSlots]},
	} {
		if got := Across(c.from, pack, c.container); len(got) != len(c.want) || &got[0] != &c.want[0] {
			t.Errorf("%s: it goes to another side, of %d slots", name, len(got))
		}
	}
}

func TestAGraveRefillsOnlyTheSlotsThatAreFree(t *testing.T) {
	wood, stone, flint := core.Stack{Item: "Wood", Count: 3}, core.Stack{Item: "Stone", Count: 2}, core.Stack{Item: "Flint", Count: 1}
	grave, pack := Slots{wood, {}, stone}, Slots{flint, {}, {}}
	if Restore(grave, pack); !slices.Equal(pack, Slots{flint, {}, stone}) || !slices.Equal(grave, Slots{wood, {}, {}}) {
		t.Errorf("the pack holds %v, and the grave %v", pack, grave)
	}
}
