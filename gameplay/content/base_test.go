package content_test

import (
	"slices"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/townportal"
)

func TestACartOrBoatHoldsTwoHundredBars(t *testing.T) {
	defs := contenttest.Base()
	for _, prefab := range []entity.Prefab{"Cart", "Raft", "Karve"} {
		if room := defs.Creature(prefab).Container.Slots * defs.Item("Copper").Stack; room != 200 {
			t.Errorf("%s holds %d", prefab, room)
		}
	}
}

func TestATownDoorHasAWoodPortalsColliders(t *testing.T) {
	defs := contenttest.Base()
	door, portal := entity.Thing{Prefab: townportal.DoorPrefab, Yaw: 1}, entity.Thing{Prefab: "portal_wood", Yaw: 1}
	if got, want := defs.Colliders(nil, &door), defs.Colliders(nil, &portal); !slices.Equal(got, want) || len(got) != 3 {
		t.Errorf("got %v, want %v", got, want)
	}
	if half := defs.Outline(&door).Half.X; half != content.PortalHalfWidth {
		t.Errorf("the frame is %v m from its middle to its edge, and its posts are set for %v", half, content.PortalHalfWidth)
	}
}

func TestEveryYoungGrowsIntoItsParent(t *testing.T) {
	defs := contenttest.Base()
	for _, prefab := range defs.Creatures() {
		if young := defs.Creature(prefab).Young(); young != "" && defs.Creature(young).Adult != prefab {
			t.Errorf("the young of %s, %s, does not grow into one", prefab, young)
		}
	}
}
