package render

import (
	"testing"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

func TestAFloorsPlanHasWhatWasSeenAndKeepsASecret(t *testing.T) {
	s := meadow()
	s.spawn(entity.Player, -3, 1)
	secret := s.put("BarrowSecret", 1, 1)
	for _, at := range []physics.Vec{{X: 3, Y: -1}, {X: 3, Y: 3}, {X: 5, Y: 1}} {
		s.put("BarrowRock", at.X, at.Y)
	}
	s.put("BarrowDown", -7, -3)
	r := New()
	chartedFrom := func(from, at physics.Vec) planTile {
		f := s.below("Barrow")
		screenshotWith(t, r, f)
		f.View.Motion.Body.At = f.Camera.Centre.Add(from)
		tile := at.Add(physics.V(terrain.FloorSize/2, terrain.FloorSize/2)).Scale(0.5)
		return r.floorPlans.survey(f.View, &r.list.Rock)[int(tile.Y)*planSide+int(tile.X)]
	}
	near, far, niche := physics.V(-3, 1), physics.V(-41, 1), physics.V(3, 1)
	for at, want := range map[physics.Vec]planTile{near: chartedGround, {X: -7, Y: -3}: chartedStairs, {X: 5, Y: 1}: uncharted, niche: uncharted, far: uncharted} {
		if got := chartedFrom(near, at); got != want {
			t.Errorf("%v is charted as %d, want %d", at, got, want)
		}
	}
	secret.Open = true
	if chartedFrom(near, niche) != chartedGround || chartedFrom(far, niche) != chartedGround {
		t.Error("the open niche is not charted, or is forgotten")
	}
}
