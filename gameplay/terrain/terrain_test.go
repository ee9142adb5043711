package terrain

import (
	"testing"

	"hearthbond/physics"
)

func TestEveryPlaceLiesInItsZone(t *testing.T) {
	for _, p := range []physics.Vec{{}, {X: -0.01, Y: 63.99}, {X: -Extent, Y: Extent}, {X: 700, Y: -64}} {
		if !ZoneOf(p).Rect().Contains(p) {
			t.Errorf("%v is not in %v", p, ZoneOf(p).Rect())
		}
	}
}

func TestADiscIsDryUpToTheEdgeOfAWetCell(t *testing.T) {
	var terrain Terrain
	terrain[ZoneOf(physics.V(1, 1))] = new(Ground)
	if !terrain.Dry(physics.V(1.3, 9), 1.3) || terrain.Dry(physics.V(1.29, 9), 1.3) {
		t.Error("the waterline is not at x = 0")
	}
}

func TestTheExploredMapOfASmallerSurfaceKeepsItsPlaces(t *testing.T) {
	const side = 2 * InnerExtent / ExploredScale
	inner := make([]byte, side*side/8)
	inner[0], inner[len(inner)-1] = 1<<1, 1<<7
	var got, want, again Explored
	want.Add(physics.V(ExploredScale-InnerExtent, -InnerExtent))
	want.Add(physics.V(InnerExtent-1, InnerExtent-1))
	if err := got.UnmarshalBinary(inner); err != nil || got != want {
		t.Errorf("the corners moved (%v)", err)
	}
	if err := again.UnmarshalBinary(want[:]); err != nil || again != want {
		t.Errorf("a whole map changed (%v)", err)
	}
	if got.UnmarshalBinary(inner[1:]) == nil || got.UnmarshalBinary(make([]byte, 4*len(want))) == nil {
		t.Error("it took what is no square, or too large a one")
	}
}
