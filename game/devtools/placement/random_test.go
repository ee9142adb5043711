package placement

import (
	"math/rand/v2"
	"slices"
	"testing"

	"hearthbond/game/devtools/internal/embedded"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/placementcase"
	"hearthbond/physics"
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

func TestNothingThatARandomCaseAddsStandsInTheWater(t *testing.T) {
	defs, kinds := contenttest.Base(), embedded.Decode[randomKinds](randomFile)
	fields := 0
	for seed := range uint64(40) {
		s := placementcase.Meadow(defs)
		s.Flood(physics.Around(s.Caster.At, 12), func(at physics.Vec) bool { return at.X > s.Caster.At.X })
		generator{rand.New(rand.NewPCG(seed, 0)), kinds}.clutter(s)
		for _, thing := range s.Things {
			if s.Terrain.At(thing.At).Wet() {
				t.Errorf("seed %d: %s stands in the water", seed, thing.Prefab)
			}
			if defs.KindOf(&thing).ReturnField {
				fields++
			}
		}
	}
	if fields == 0 {
		t.Error("no case has another's field")
	}
}
