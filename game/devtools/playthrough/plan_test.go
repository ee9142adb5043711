package playthrough

import (
	"slices"
	"testing"

	"hearthbond/game/devtools/internal/embedded"
	"hearthbond/gameplay/building"
	"hearthbond/gameplay/content/contenttest"
)

// A wrong name would otherwise show only hours into a playthrough, or not at all.
func TestThePlanNamesOnlyWhatTheGameHas(t *testing.T) {
	defs, p := contenttest.Base(), embedded.Decode[plan](planFile)
	for _, prefab := range p.Book.Chests {
		if kind, _ := defs.Thing(prefab); kind.Container == nil {
			t.Errorf("%q is no container", prefab)
		}
	}
	for i, g := range p.Goals {
		for _, creature := range append(g.AnyOf, g.Creature, g.With) {
			if creature != "" && defs.Creature(creature) == nil {
				t.Errorf("%s: %q is no creature", g.Title, creature)
			}
		}
		for _, item := range g.Items {
			if !defs.IsItem(item) {
				t.Errorf("%s: %q is no item", g.Title, item)
			}
		}
		for _, food := range g.Food {
			if kind := defs.Item(food.Item); kind.Food == nil && kind.Draught == nil {
				t.Errorf("%s: %q is neither food nor drink", g.Title, food.Item)
			}
		}
		for _, prefab := range g.Pieces {
			if _, built := building.Find(defs.Pieces(), prefab); !built {
				t.Errorf("%s: %q is no piece", g.Title, prefab)
			}
		}
		for _, title := range g.GathersFor {
			if !slices.ContainsFunc(p.Goals[i+1:], func(later plannedGoal) bool { return later.Title == title }) {
				t.Errorf("%s: %q is no later goal", g.Title, title)
			}
		}
	}
}
