package travel

import (
	"math"

	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

// NearestShore returns the nearest dry ground to a place at sea, to within a
// few metres. In a world with no land at all it returns the place itself.
func NearestShore(terrain *core.Terrain, at physics.Vec) physics.Vec {
	const step, foothold = 3.0, 1.0
	for radius := step; radius < 3*core.Extent; radius += step {
		for angle := 0.0; angle < 2*math.Pi; angle += step / radius {
			if spot := at.Add(physics.Heading(angle).Scale(radius)); !terrain.At(spot).Wet() && terrain.Dry(spot, foothold) {
				return spot
			}
		}
	}
	return at
}
