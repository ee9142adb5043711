package placement

import (
	"slices"
	"testing"

	"hearthbond/game/devtools/internal/embedded"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
)

func TestRandomCasesAreMadeOfTheGamesOwnKinds(t *testing.T) {
	defs, kinds := contenttest.Base(), embedded.Decode[randomKinds](randomFile)
	for _, prefab := range slices.Concat(kinds.Clutter, kinds.Sized, []entity.Prefab{kinds.Bed, kinds.Portal}) {
		if _, known := defs.Thing(prefab); !known {
			t.Errorf("%q is no thing", prefab)
		}
	}
	for _, prefab := range append(kinds.Crowd, kinds.Mount) {
		if prefab != entity.Player && defs.Creature(prefab) == nil {
			t.Errorf("%q is no creature", prefab)
		}
	}
}
