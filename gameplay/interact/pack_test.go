package interact

import (
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

func TestOfTwoAlikeOnlyTheFirstIsInUse(t *testing.T) {
	p := looking(nil)
	copy(p.pack(), []entity.Stack{{Item: "HelmLeather", Count: 1}, {Item: "HelmBronze", Count: 1}, {Item: "HelmBronze", Count: 1}})
	p.view.Actor(me).Worn[entity.Head] = "HelmBronze"
	for slot, want := range []bool{false, true, false, false} {
		if p.InUse(slot) != want {
			t.Errorf("slot %d is in use: %v", slot, !want)
		}
	}
}

func TestTheMostCraftsAreBoundByMaterialsAndByRoom(t *testing.T) {
	p := looking(nil)
	recipe := content.Recipe{Item: "Club", Count: 1, Cost: []entity.Stack{{Item: "Wood", Count: 2}}}
	p.pack()[0], p.view.Self.Stock = entity.Stack{Item: "Wood", Count: 3}, []entity.Stack{{Item: "Wood", Count: 6}}
	if got := p.MostCrafts(recipe); got != 4 || p.Supply("Wood") != 9 {
		t.Errorf("9 wood make %d and leave the view with %d, want 4 and all 9", got, p.Supply("Wood"))
	}
	p.view.Self.Stock[0].Count = 500
	if got := p.MostCrafts(recipe); got != entity.PackSlots {
		t.Errorf("a pack takes %d clubs, want %d", got, entity.PackSlots)
	}
}
