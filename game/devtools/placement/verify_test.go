package placement

import (
	"math"
	"slices"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/placementcase"
	"hearthbond/physics"
)

func preset(t *testing.T, name string) *placementcase.Case {
	t.Helper()
	presets := placementcase.Presets()
	i := slices.IndexFunc(presets, func(p placementcase.Preset) bool { return p.Name == name })
	if i < 0 {
		t.Fatalf("there is no preset %q", name)
	}
	return presets[i].Case(contenttest.Base())
}

func TestAPlantedFaultIsCaught(t *testing.T) {
	door := func(x, y float64) func(*placementcase.Outcome) {
		return func(o *placementcase.Outcome) {
			o.Trace.Found, o.Trace.At = true, o.Trace.Case.Caster.At.Add(physics.V(x, y))
		}
	}
	arrival := func(end int, x, y float64) func(*placementcase.Outcome) {
		return func(o *placementcase.Outcome) { o.Arrivals[end].Spot = o.Arrivals[end].Landing.At.Add(physics.V(x, y)) }
	}
	for _, c := range []struct {
		preset string
		plant  func(*placementcase.Outcome)
		want   rule
	}{
		{"cliff", door(0, -1.8), touchesSolid},
		{"shore", door(0, 1.8), touchesWater},
		{"crowd", door(0, -1.8), touchesCrowd},
		{"wood-portal", door(0.6, -4), touchesCrowd},
		{"mounted", door(0, -1.8), touchesCrowd},
		{"open-grass", door(0, -1.75), outOfRange},
		{"open-grass", door(0, -6.1), outOfRange},
		{"closed-hut", door(0, 4), outOfReach},
		{"open-grass", door(0, -2.1), notNearest},
		{"between-walls", door(0, 2.4), behindWall},
		{"between-walls", door(5.5, 0), notNearest},
		{"long-lane", door(0, 3), notNearest},
		{"dense-forest", func(o *placementcase.Outcome) { o.Trace.Found = false }, wrongRefusal},
		{"open-grass", func(o *placementcase.Outcome) { o.Trace.Yaw = math.Pi }, wrongYaw},
		{"open-grass", func(o *placementcase.Outcome) { o.Trace.Yaw = 0.1 }, wrongYaw},
		{"open-grass", func(o *placementcase.Outcome) { o.Arrivals[0].Landed = false }, noArrival},
		{"open-grass", arrival(1, 0.8, 0), arrivalSolid},
		{"open-grass", func(o *placementcase.Outcome) { o.Ends[1].At = o.Arrivals[1].Landing.At }, arrivalSolid},
		{"shore", arrival(0, 0, 2.9), arrivalWet},
		{"open-grass", arrival(0, 0, 0.2), arrivalBounce},
		{"open-grass", arrival(0, 0, 3.2), arrivalAstray},
		{"open-hut", arrival(1, -1.5, 0), arrivalAstray},
		{"corridor", door(-3, 0), touchesSolid},
		{"hidden-passage", door(4.5, 0), outOfReach},
		{"shut-gate", door(1, -3.5), outOfReach},
		{"stairs", door(0, -1.8), touchesSolid},
		{"pool", door(0, -3), touchesWater},
		{"shut-gate", func(o *placementcase.Outcome) { o.Arrivals[0].Spot = o.Trace.Case.Caster.At.Add(physics.V(0, -3)) }, arrivalCutOff},
		{"stairs", func(o *placementcase.Outcome) { o.ByWays[0].Spot.X += 4 }, arrivalSolid},
	} {
		s := preset(t, c.preset)
		outcome := s.Follow(s.Search())
		if found := verify(s, outcome).violations; len(found) > 0 {
			t.Fatalf("%s is at fault as it is: %v", c.preset, found)
		}
		c.plant(&outcome)
		if found := verify(s, outcome).violations; !slices.ContainsFunc(found, func(v violation) bool { return v.Rule == c.want }) {
			t.Errorf("%s: found %v, want %s", c.preset, found, c.want)
		}
	}
}
