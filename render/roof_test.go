package render

import (
	"math"
	"testing"

	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// roofed has a roof of 3 by 2 tiles round the origin, and the player at a place.
func roofed(yaw float64, player physics.Vec) *scene {
	s := meadow()
	for i := range 6 {
		at := physics.V(float64(i%3*2-2), float64(i/3*2-1)).Rotate(yaw)
		s.put("roof_shingle", at.X, at.Y).Yaw = yaw + float64(i)*math.Pi/2
	}
	s.Self.ID = s.spawn(entity.Player, player.X, player.Y).ID
	return s
}

// redness tells shingles, above 0, from grass.
func redness(shot screenshot, x, y float64) int {
	c := shot.mean(patch(x, y, 0.1))
	return int(c.R) - int(c.G)
}

func TestARoofHasNoHolesAtAnyYaw(t *testing.T) {
	for _, yaw := range []float64{0, 0.4, math.Pi / 4, 2} {
		shot := screenshotWith(t, New(), roofed(yaw, physics.V(9, 9)).frame())
		if n := count(patch(0, -2, 1.1), func(x, y int) bool { return shot.RGBAAt(x, y).G > shot.RGBAAt(x, y).R }); n > 0 {
			t.Errorf("at yaw %v, grass shows on %d pixels", yaw, n)
		}
	}
}

func TestAWholeRoofFadesForWhoeverIsUnderItBehindItOrBuilding(t *testing.T) {
	for name, c := range map[string]struct {
		at    physics.Vec
		held  entity.Item
		fades bool
	}{
		"before it": {physics.V(-2, 3), "", false},
		"under it":  {physics.V(-2, 1), "", true},
		"behind it": {physics.V(-2, -3), "", true},
		"building":  {physics.V(-2, 3), "Hammer", true},
	} {
		s := roofed(0, c.at)
		s.Self.Pack[0] = entity.Stack{Item: c.held, Count: 1}
		s.put("roof_shingle", 4, 4)
		shot := screenshotWith(t, New(), s.frame())
		if faded := redness(shot, 1.5, -1) < 0; faded != c.fades {
			t.Errorf("%s: its far end has faded: %v", name, faded)
		}
		if faded := redness(shot, 4, 3); c.held == "" && faded < 0 {
			t.Errorf("%s: another roof has faded too", name)
		}
	}
}

func TestARoofFadesGradually(t *testing.T) {
	s, r := roofed(0, physics.V(-2, 3)), New()
	f := s.frame()
	last := redness(screenshotWith(t, r, f), 1.5, -1)
	s.Actors[0].At.Y = 1
	for range 3 {
		f.Seconds += 0.1
		now := redness(screenshotWith(t, r, f), 1.5, -1)
		if now >= last {
			t.Fatalf("its redness goes from %d to %d", last, now)
		}
		last = now
	}
}

func TestNoRainFallsUnderARoof(t *testing.T) {
	s := roofed(0, physics.V(-2.5, 1.5))
	for _, x := range []float64{0, 2} {
		s.put("wood_floor", x, 0) // over the grass, which sways
	}
	for RainIntensity(s.Time) < 1 || darkness(s.Time) > 0 {
		s.Time += 100
	}
	inside, outside, r, f := 0, 0, New(), s.frame()
	for range 20 {
		before := screenshotWith(t, r, f)
		f.Seconds += 0.05
		after := screenshotWith(t, r, f)
		inside, outside = inside+after.changed(before, patch(1, 0, 1)), outside+after.changed(before, patch(1, -3, 1))
	}
	if inside > 0 || outside < 300 {
		t.Errorf("rain shows on %d pixels inside, and %d outside", inside, outside)
	}
}
