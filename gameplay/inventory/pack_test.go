package inventory

import (
	"slices"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
)

func TestAQuickMoveGoesToTheOtherSide(t *testing.T) {
	pack, chest := make(Slots, entity.PackSlots), make(Slots, 4)
	for name, c := range map[string]struct {
		from            intent.Slot
		container, want Slots
	}{
		"out of a chest":  {intent.Slot{InContainer: true}, chest, pack},
		"into a chest":    {intent.Slot{}, chest, chest},
		"off the hotbar":  {intent.Slot{Index: entity.HotbarSlots - 1}, nil, pack[entity.HotbarSlots:]},
		"onto the hotbar": {intent.Slot{Index: entity.HotbarSlots}, nil, pack[:entity.HotbarSlots]},
	} {
		if got := QuickMoveTarget(c.from, pack, c.container); len(got) != len(c.want) || &got[0] != &c.want[0] {
			t.Errorf("%s: it goes to another side, of %d slots", name, len(got))
		}
	}
}

func TestAGraveRefillsOnlyTheSlotsThatAreFree(t *testing.T) {
	wood, stone, flint := entity.Stack{Item: "Wood", Count: 3}, entity.Stack{Item: "Stone", Count: 2}, entity.Stack{Item: "Flint", Count: 1}
	grave, pack := Slots{wood, {}, stone}, Slots{flint, {}, {}}
	if Restore(contenttest.Base(), grave, pack); !slices.Equal(pack, Slots{flint, {}, stone}) || !slices.Equal(grave, Slots{wood, {}, {}}) {
		t.Errorf("the pack holds %v, and the grave %v", pack, grave)
	}
}
