package creature

import (
	"math/rand/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
)

const (
	// ThinkEvery is how often a creature decides what to do.
	ThinkEvery = clock.Second / 5
	// MuseEvery is the same for a wild creature at ease and far from all players.
	MuseEvery = 3 * ThinkEvery
	// MuseBeyond is how far that is, in metres: past a screen's edge and anything's notice.
	MuseBeyond = 22
	// callsOneIn is how seldom a decision comes with a call.
	callsOneIn = 150
)

// Shares returns into how many shares a crowd is split, of which only one is
// looked at each time. That bounds the work on a crowd of any size.
func Shares(crowd int) int {
	const mostInShare = 48
	return 1 + crowd/mostInShare
}

// AtEase reports whether a creature has so little to decide that it may muse.
func (m *Mind) AtEase(kind *content.CreatureKind) bool {
	return m.Calm() && m.Plan.Urge <= Stroll && kind.Boss == nil
}

// Calls reports whether a creature that has just decided gives voice: always on
// finding a foe, and otherwise now and then.
func (m *Mind) Calls(wasCalm bool, rng *rand.Rand) bool {
	return wasCalm && !m.Calm() || rng.IntN(callsOneIn) == 0
}
