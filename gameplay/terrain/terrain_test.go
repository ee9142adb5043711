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
