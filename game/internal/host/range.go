package host

import (
	"math"

	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// Distances from a player, in metres.
const (
	// screenRange is about where the picture ends.
	screenRange = 18
	// forgetMargin is how far past the horizon a known actor may go before it is
	// forgotten, so that one at the edge does not come and go.
	forgetMargin = 4
	fullRange    = world.Sight - forgetMargin
)

// maxVisibleCreatures is the most creatures within a client's horizon, unless more than that
// are on its screen. Each one that comes or goes is a message that must arrive,
// so without a limit a dense herd would spend more than the client's allowance.
const maxVisibleCreatures = 500

// creatureRange returns how near a creature must come for a client to be told of it.
// A throng draws it in, as far as the edge of the screen.
func creatureRange(inSight []*visibleActor, at physics.Vec) float64 {
	if len(inSight) <= maxVisibleCreatures {
		return fullRange
	}
	var rings [world.Sight + 1]int // creatures by whole metres
	for _, s := range inSight {
		if !s.player {
			rings[int(math.Sqrt(s.at.DistSq(at)))]++
		}
	}
	within := 0
	for metres, count := range rings[:fullRange] {
		if within += count; within > maxVisibleCreatures {
			return float64(max(metres, screenRange))
		}
	}
	return fullRange
}
