package playthrough

import (
	"testing"

	"hearthbond/game/devtools/internal/embedded"
	"hearthbond/gameplay/content/contenttest"
)

// A wrong name anywhere else in the plan ends the playthrough. These would pass unnoticed.
func TestThePlanDropsAndSearchesOnlyWhatTheGameHas(t *testing.T) {
	defs, p := contenttest.Base(), embedded.Decode[plan](planFile)
	items := p.Inventory.Clutter
	for old, better := range p.Inventory.ReplacedBy {
		items = append(items, old, better)
	}
	for _, item := range items {
		if !defs.IsItem(item) {
			t.Errorf("%q is no item", item)
		}
	}
	for _, prefab := range p.Book.Chests {
		if kind, _ := defs.Thing(prefab); kind.Container == nil {
			t.Errorf("%q is no container", prefab)
		}
	}
}
