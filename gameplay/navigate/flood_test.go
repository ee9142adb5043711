package navigate

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/physics"
)

func TestAFloodPassesExactlyTheGapsThatTheBodyFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		yaw := float64(rapid.IntRange(0, 359).Draw(t, "degrees")) * math.Pi / 180
		radius := rapid.SampledFrom([]float64{0.4, 0.45, 0.9}).Draw(t, "radius")
		spare := rapid.SampledFrom([]float64{-0.3, -0.002, 0.002, 0.3}).Draw(t, "spare")
		front := physics.Heading(yaw).Perp()
		middle := front.Scale(2).Add(physics.Heading(yaw).Scale(rapid.Float64Range(-2, 2).Draw(t, "aside")))
		m := newMeadow().barrier(middle, yaw, 2*radius+spare)
		if got := Flood(contenttest.Base(), m.patch(), Walker{Radius: radius, Range: 6}).Has(front.Scale(5)); got != (spare > 0) {
			t.Fatalf("got through: %v", got)
		}
	})
}

func TestWhereAFloodGetsTo(t *testing.T) {
	walker := Walker{From: physics.V(0.5, 0.5), Radius: 0.4, Range: 6}
	swimmer, sleeper := walker, walker
	swimmer.Swims, sleeper.Through = true, 1
	// A rock that leaves a way of the given width between itself and the water.
	ford := func(width float64) *meadow {
		return newMeadow().flood(2, -9, 4, -1).flood(2, 1, 4, 9).put("Rock", physics.V(3, width), 0, 1)
	}
	// A rock that leaves a way of the given width between itself and the rim.
	detour := func(width float64) *meadow {
		return newMeadow().flood(-1, -9, 1, 1).put("Rock", physics.V(0, 3.5-width), 0, 2.5)
	}
	rounder := Walker{From: physics.V(-4, 0), Radius: 0.4, Range: math.Hypot(4, 3.5) + 2.5}
	for name, c := range map[string]struct {
		meadow *meadow
		walker Walker
		to     physics.Vec
		want   bool
	}{
		"the rim":                          {newMeadow(), walker, physics.V(0.5+3.6, 0.5+4.799), true},
		"not past the rim":                 {newMeadow(), walker, physics.V(7, 0.5), false},
		"not over a stream":                {newMeadow().flood(2, -9, 3, 9), walker, physics.V(5, 0), false},
		"over a stream by swimming":        {newMeadow().flood(2, -9, 3, 9), swimmer, physics.V(5, 0), true},
		"not between two corners of water": {newMeadow().flood(2, -9, 3, 0).flood(3, 0, 4, 9), walker, physics.V(5, 0), false},
		"between a rock and the water":     {ford(0.41), walker, physics.V(5.5, 0), true},
		"not if that means swimming":       {ford(0.39), walker, physics.V(5.5, 0), false},
		"round a rock inside the rim":      {detour(1), rounder, physics.V(3, -2), true},
		"not round one outside it":         {detour(0.3), rounder, physics.V(3, -2), false},
		"out of the bed that it lies in":   {newMeadow().put("bed", walker.From, 0, 0), sleeper, physics.V(4, 0), true},
		"away from a wall that it is in":   {newMeadow().barrier(physics.V(0, 0.7), 0, 0), walker, physics.V(0, -3), true},
		"and not through that wall":        {newMeadow().barrier(physics.V(0, 0.7), 0, 0), walker, physics.V(0, 3), false},
	} {
		if got := Flood(contenttest.Base(), c.meadow.patch(), c.walker).Has(c.to); got != c.want {
			t.Errorf("%s: reached = %v", name, got)
		}
	}
}
