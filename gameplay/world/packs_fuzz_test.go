package world

import (
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// FuzzPack holds that a pack is refused by the names of its files, or else that
// what it defines as X can be placed, used, fought and saved.
func FuzzPack(f *testing.F) {
	f.Add("[creature.X]\ninherits = 'Boar'\nhealth = 40\nradius = 0.5\ntint = '#e8e2d0'\nloot = [{ item = 'Wood', min = 1, max = 2 }]\ntameable.takes = '1s'")
	f.Add("[creature.X]\ninherits = 'gd_king'\n[[creature.X.attacks.moves]]\narea = true")
	f.Add("[thing.X]\ninherits = 'smelter'\nsize = [1, 2]\nsmelter.makes.Wood = 'Stone'")
	f.Add("[item.X]\ninherits = 'Raspberry'\nstack = 5\nteleportable = false\nrecipe = { needs = { Wood = 1 } }")
	f.Fuzz(func(t *testing.T, source string) {
		if toml.Unmarshal([]byte(source), new(map[string]any)) != nil {
			return // loading is slow, and package schema fuzzes the syntax
		}
		defs, err := content.Load(contenttest.Pack(t, source, `name_X = "X"`))
		if err != nil {
			for fault := range strings.Lines(err.Error()) {
				if !strings.Contains(fault, ".toml:") {
					t.Errorf("%q names no file", fault)
				}
			}
			return
		}
		s := newFixtureWith(t, defs, worldsave.Spec{Flat: true})
		p := s.join("Astrid", 100, 100)
		if x, err := s.Place(Placement{Prefab: "X", At: physics.V(101.5, 100)}); err == nil {
			for _, asked := range []intent.Intent{intent.Use{Target: x}, intent.Eat{}, intent.Craft{Item: entity.Item("X")}, intent.Attack{}} {
				s.do(p, asked)
			}
		}
		s.run(2 * clock.Second)
		s.commit()
		s.reopened()
	})
}
