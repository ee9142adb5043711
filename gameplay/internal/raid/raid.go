// Package raid holds the rules of raids: which comes, to whom, from where, and in what number.
package raid

import (
	"math"
	"math/rand/v2"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

const (
	// Warning is the time from a raid's warning to its first wave.
	Warning = clock.Minute
	// WaveTime is how long a wave that is not beaten lasts, before the next comes or the raid is over.
	WaveTime = 90 * clock.Second
)

// Distances from the bed, in metres.
const (
	// HomeRange is how near a player must be for a raid to come.
	HomeRange = 25
	// MusterRange is where the raiders appear.
	MusterRange = 26
)

// Choose draws the raid that comes in a world with some keys, or nil if none may yet.
// Half of the time it is the latest, and otherwise any.
func Choose(defs *content.Registry, keys worldkey.Set, rng *rand.Rand) *content.Raid {
	open := slices.DeleteFunc(defs.Raids(), func(id content.RaidID) bool { return !keys.Has(defs.Raid(id).After) })
	if len(open) == 0 {
		return nil
	}
	return defs.Raid(open[min(rng.IntN(2*len(open)), len(open)-1)])
}

// Count returns how many of a brood come against so many players.
func Count(brood content.Brood, players int, rng *rand.Rand) int {
	const mostPlayers = 5
	return content.DrawCount(brood.Count, rng) * (1 + min(max(players, 1), mostPlayers)) / 2
}

// Muster returns where a wave appears: on dry, open ground outside any fence or wall if there is
// some, and so as far from the bed as it takes. It is false if a home has no land about it.
func Muster(land movement.Land, home physics.Vec, rng *rand.Rand) (best physics.Vec, found bool) {
	const bearings, farthest = 16, 46
	first, nearest := rng.IntN(bearings), math.Inf(1)
	for i := range bearings {
		way := physics.Heading(2 * math.Pi * float64(first+i) / bearings)
		// Coming inward from the edge of sight, they halt before whatever was built.
		gap := float64(MusterRange)
		if hit, walled := land.Space.Raycast(home.Add(way.Scale(farthest)), home.Add(way.Scale(MusterRange-2)), physics.Wall|physics.Piece, 0); walled {
			gap = farthest - float64(hit.Fraction*(farthest-MusterRange+2)) + 2
		}
		if at := home.Add(way.Scale(gap)); gap < nearest && land.Terrain.Dry(at, 2) {
			best, nearest, found = at, gap, true
		}
	}
	return best, found
}
