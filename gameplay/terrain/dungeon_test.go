package terrain

import (
	"testing"

	"hearthbond/physics"
)

func TestTheWayToAnotherFloorIsByItsStairs(t *testing.T) {
	on := func(layer Layer, x float64) physics.Vec { return layer.Bounds().Min.Add(physics.V(x, 1)) }
	entrance, home := physics.V(5, 5), physics.V(9, 9)
	all := Dungeons{
		{Entrance: entrance, Floors: []Floor{{1, on(1, 1), on(1, 2)}, {7, on(7, 1), on(7, 2)}, {Layer: 3, Up: on(3, 1)}}},
		{Floors: []Floor{{Layer: 2}}},
	}
	for name, c := range map[string]struct{ from, to, want physics.Vec }{
		"on one floor":          {on(7, 9), on(7, 8), on(7, 8)},
		"from the surface":      {home, on(3, 9), entrance},
		"down":                  {on(7, 9), on(3, 9), on(7, 2)},
		"up":                    {on(7, 9), on(1, 9), on(7, 1)},
		"to the surface":        {from: on(7, 9), to: home},
		"to another dungeon":    {from: on(7, 9), to: on(2, 9)},
		"to a floor of nothing": {from: home, to: on(50, 9)},
	} {
		if got, ok := all.Toward(c.from, c.to); got != c.want || ok != (c.want != physics.Vec{}) {
			t.Errorf("%s: %v, %v", name, got, ok)
		}
	}
}
