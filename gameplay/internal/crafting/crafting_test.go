package crafting

import (
	"slices"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
)

func TestARecipeShowsOnceAllItsMaterialsHaveBeenHeld(t *testing.T) {
	hammer, _ := contenttest.Base().RecipeFor("Hammer")
	known := Learn(nil, []entity.Stack{{Item: "Wood", Count: 1}, {}})
	if Shown(hammer, known) || !Shown(hammer, Learn(known, []entity.Stack{{Item: "Stone", Count: 1}})) {
		t.Error("the hammer does not show with the second of its two materials")
	}
}

func TestTheRuinedBookShowsWhatMendsIt(t *testing.T) {
	tome, _ := contenttest.Base().RecipeFor("TownPortal_Tome")
	if Shown(tome, nil) || !Shown(tome, []entity.Item{"TownPortal_MysteriousTome"}) {
		t.Error("the tome's recipe does not come with the Mysterious Tome")
	}
}

func TestAFreeWareNeedsNoCoins(t *testing.T) {
	pack, book := make(inventory.Slots, 1), entity.Stack{Item: "TownPortal_MysteriousTome", Count: 1}
	if _, why := Buy(contenttest.Base(), pack, "Haldor", []content.Ware{{Lot: content.Lot{Item: book.Item, Count: 1}}}, book.Item); !why.Empty() || pack[0] != book {
		t.Errorf("said %v and left %v", why, pack)
	}
}

func TestASaleWhoseCoinsWouldNotFitIsRefused(t *testing.T) {
	pack := inventory.Slots{{Item: "TrophyTheElder", Count: 20}}
	before := slices.Clone(pack)
	if _, why := Sell(contenttest.Base(), pack, "Haldor", "TrophyTheElder"); why.Key != "$msg_no_room" || !slices.Equal(pack, before) {
		t.Errorf("said %v and left %v", why, pack)
	}
}

func TestASmelterMakesEveryBarThatHasComeDue(t *testing.T) {
	kind, _ := contenttest.Base().Thing("smelter")
	each := kind.Smelter.Takes
	for name, c := range map[string]struct {
		fuel           int
		due, now, next clock.WorldTime
		bars           int
	}{
		"just stocked":     {3, 0, 7, 7 + each, 0},
		"at work":          {3, each, each - 1, each, 0},
		"two come due":     {3, each, 2 * each, 3 * each, 2},
		"long left alone":  {9, each, clock.Day, 0, 3},
		"runs out of wood": {1, each, clock.Day, 0, 1},
	} {
		slots := inventory.Slots{{Item: "CopperOre", Count: 3}, {Item: "Wood", Count: c.fuel}, {}}
		if next := Smelt(contenttest.Base(), kind.Smelter, slots, c.due, c.now, func(Exchange) {}); next != c.next || slots.Count("Copper") != c.bars {
			t.Errorf("%s: holds %v, and is next due at %d", name, slots, next)
		}
	}
}
