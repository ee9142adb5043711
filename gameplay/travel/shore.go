package travel

import (
	"math"

	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// shoreWidth is how far from the water dry ground is still the shore, in
// metres. It is more than the reach from which a boat is boarded.
const shoreWidth = 6

// NearestShore returns the dry ground by the water that is nearest to a place
// at sea or inland, to within a few metres. A place on the shore is its own
// nearest, and so is one in a world with no shore at all.
func NearestShore(ground *terrain.Terrain, at physics.Vec) physics.Vec {
	const step, foothold = 3.0, 1.0
	onShore := func(p physics.Vec) bool {
		cell := ground.At(p)
		return !cell.Wet() && cell.Shore <= shoreWidth*terrain.ShoreSteps
	}
	if onShore(at) {
		return at
	}
	layer := terrain.LayerOf(at).Bounds()
	for radius := step; radius < layer.Min.Dist(layer.Max); radius += step {
		for angle := 0.0; angle < 2*math.Pi; angle += step / radius {
			if spot := at.Add(physics.Heading(angle).Scale(radius)); onShore(spot) && ground.Dry(spot, foothold) {
				return spot
			}
		}
	}
	return at
}
