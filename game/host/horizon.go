package host

import (
	"math"

	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// Distances from a player, in metres.
const (
	// screenReach is about where the picture ends.
	screenReach = 18
	// forgetMargin is how far past the horizon a known actor may go before it is
	// forgotten, so that one at the edge does not come and go.
	forgetMargin = 4
	fullHorizon  = world.Sight - forgetMargin
)

// throng is the most creatures within a client's horizon, unless more than that
// are on its screen. Each one that comes or goes is a message that must arrive,
// so without a limit a dense herd would spend more than the client's ration.
const throng = 500

// horizon returns how near a creature must come for a client to be told of it.
// A throng draws it in, as far as the edge of the screen.
func horizon(inSight []*sighted, at physics.Vec) float64 {
	if len(inSight) <= throng {
		return fullHorizon
	}
	var rings [world.Sight + 1]int // creatures by whole metres
	for _, s := range inSight {
		if !s.player {
			rings[int(math.Sqrt(s.at.DistSq(at)))]++
		}
	}
	within := 0
	for metres, count := range rings[:fullHorizon] {
		if within += count; within > throng {
			return float64(max(metres, screenReach))
		}
	}
	return fullHorizon
}
