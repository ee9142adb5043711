package building

import (
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

func TestWhatADragLaysOut(t *testing.T) {
	for name, c := range map[string]struct {
		prefab entity.Prefab
		drag   physics.Vec
		count  int
		last   physics.Vec
	}{
		"a tap":        {"woodwall", physics.V(0.4, 0.6), 1, physics.Vec{}},
		"a row":        {"woodwall", physics.V(-6.5, 2), 4, physics.V(-6, 0)},
		"an area":      {"wood_floor", physics.V(4, -2), 6, physics.V(4, -2)},
		"a bed":        {"bed", physics.V(8, 8), 1, physics.Vec{}},
		"far too much": {"wood_floor", physics.V(1e9, 0), 17, physics.V(32, 0)},
	} {
		ghosts := Dragged(contenttest.Base(), entity.Thing{Prefab: c.prefab}, c.drag)
		if last := ghosts[len(ghosts)-1]; len(ghosts) != c.count || last.At.Dist(c.last) > 1e-9 {
			t.Errorf("%s: %d, and the last is %+v", name, len(ghosts), last)
		}
	}
}
