package inventory

import (
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

func TestOnlyWhatNobodyDroppedIsPickedUpByWalking(t *testing.T) {
	for _, c := range []struct {
		owner entity.ID
		x     float64
		want  bool
	}{{0, 2, true}, {0, 2.1, false}, {1, 0, false}} {
		if got := AutoPicksUp(&entity.Thing{Owner: c.owner, At: physics.V(c.x, 0)}, physics.Vec{}); got != c.want {
			t.Errorf("%+v: %v", c, got)
		}
	}
}

func TestAStackJoinsOnlyItsDroppersPileOfTheSame(t *testing.T) {
	wood := entity.Stack{Item: "Wood", Count: 49}
	for name, c := range map[string]struct {
		pile entity.Thing
		want bool
	}{
		"alike":        {entity.Thing{Owner: 1, Stack: wood}, true},
		"full":         {entity.Thing{Owner: 1, Stack: entity.Stack{Item: "Wood", Count: 50}}, false},
		"another item": {entity.Thing{Owner: 1, Stack: entity.Stack{Item: "Stone", Count: 1}}, false},
		"another's":    {entity.Thing{Owner: 2, Stack: wood}, false},
		"a step away":  {entity.Thing{Owner: 1, Stack: wood, At: physics.V(1, 0)}, true},
		"farther off":  {entity.Thing{Owner: 1, Stack: wood, At: physics.V(1.5, 0)}, false},
	} {
		if got := MergesInto(contenttest.Base(), &c.pile, wood, physics.Vec{}, 1); got != c.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestSpiltStacksLandApart(t *testing.T) {
	for n := range 8 {
		if gap := SpillOffset(n).Dist(SpillOffset(n + 1)); gap < 0.5 {
			t.Errorf("stack %d lies %.2f m from the next", n, gap)
		}
	}
}
