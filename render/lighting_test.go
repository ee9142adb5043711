package render

import (
	"math"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

func TestAShutWallStopsLamplightOnEverySide(t *testing.T) {
	for _, c := range []struct {
		wall        entity.Prefab
		open, stops bool
	}{
		{"woodwall", false, true}, {"stone_wall", false, true}, {"wood_door", false, true}, {"BarrowRock", false, true},
		{"wood_door", true, false}, {"iron_gate", false, false}, {"wood_fence", false, false},
	} {
		for quarter := range 4 {
			s, away := landOf(contenttest.Biome("Mountains")), physics.Heading(float64(quarter)*math.Pi/2)
			s.Time = 0 // midnight
			middle := physics.V(1, 1).Sub(away.Scale(2))
			for along := -2.0; along <= 2; along += 2 {
				at := middle.Add(away.Perp().Scale(along))
				wall := s.put(c.wall, at.X, at.Y)
				wall.Yaw, wall.Open = away.Perp().Angle(), c.open
			}
			lamp, beyond := middle.Sub(away.Scale(1.5)), middle.Add(away.Scale(2.2))
			dark := screenshotOf(t, s.frame())
			s.put("IceLight", lamp.X, lamp.Y)
			lit, there := screenshotOf(t, s.frame()), patch(beyond.X, beyond.Y, 0.2)
			if gain := brightness(lit.mean(there)) - brightness(dark.mean(there)); (gain < 3) != c.stops {
				t.Errorf("%+v, toward %v: the ground beyond gains %d", c, away, gain)
			}
		}
	}
}
