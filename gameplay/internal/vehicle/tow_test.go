package vehicle

import (
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// yard is one dry zone east and south of 0 0, with sea all round it.
func yard(walls ...physics.Shape) movement.Land {
	land := movement.Land{Terrain: new(terrain.Terrain), Space: physics.NewSpace()}
	ground := new(terrain.Ground)
	for i := range ground {
		ground[i] = terrain.Cell{Biome: contenttest.Biome("Meadows"), Shore: 1}
	}
	land.Terrain[terrain.ZoneOf(physics.V(1, 1))] = ground
	for _, wall := range walls {
		land.Space.Insert(physics.Collider{Shape: wall, Layer: physics.Wall})
	}
	return land
}

func TestACartGoesWhereverItsPullerWalks(t *testing.T) {
	v := physics.V
	wall := func(x, y, half float64) physics.Shape { return physics.Box(v(x, y), v(half, 0.25), 0) }
	for _, c := range []struct {
		name    string
		land    movement.Land
		walk    []physics.Vec
		hitched bool
	}{
		{"back round the end of a wall", yard(wall(20, 20, 10)), []physics.Vec{v(20, 19.3), v(30.5, 19.3), v(30.5, 20.7), v(12, 20.7)}, true},
		{"through a gap that a player just fits", yard(wall(14.55, 20, 5), wall(25.45, 20, 5)), []physics.Vec{v(20, 12), v(20, 30)}, true},
		{"but not into the sea", yard(), []physics.Vec{v(5, 20), v(-10, 20)}, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			const stride = 5.5 * clock.TickSeconds
			var finder navigate.Finder
			cart, puller, hitched := c.walk[0], c.walk[0], true
			for _, turn := range c.walk {
				for hitched && puller.Dist(turn) > stride/100 {
					puller = puller.Add(turn.Sub(puller).Limit(stride))
					cart, hitched = Tow(c.land, &finder, cart, puller, content.PlayerRadius)
					if c.land.Terrain.At(cart).Wet() || c.land.Space.Touches(physics.Circle(cart, track/2), physics.Solid) {
						t.Fatalf("the cart rolled into a wall or the water at %.1f", cart)
					}
				}
			}
			if hitched != c.hitched {
				t.Errorf("hitched: %v, with the cart at %.1f and its puller at %.1f", hitched, cart, puller)
			}
		})
	}
}
