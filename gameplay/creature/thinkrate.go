package creature

import (
	"math/rand/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

const (
	// ThinkEvery is how often a creature decides what to do.
	ThinkEvery = clock.Second / 5
	// IdleThinkEvery is the same for a wild creature at ease and far from all players.
	IdleThinkEvery = 3 * ThinkEvery
	// IdleBeyond is how far that is, in metres: past a screen's edge and anything's notice.
	IdleBeyond = 22
	// UnwatchedBeyond is past the edge of a screen that is zoomed right out. From there on such a creature also
	// strolls in one step to a thought. Only a trip brings a player from there to IdleBeyond between two of them.
	UnwatchedBeyond = 30
	// strollEvery is the ticks from one step of a stroll to the next. Clients are
	// told of no more than that, and draw the way between.
	strollEvery = 2
	// callsOneIn is how seldom a decision comes with a call.
	callsOneIn = 150
)

// Batches returns into how many batches a crowd is split, of which only one is
// looked at each time. That bounds the work on a crowd of any size.
func Batches(crowd int) int {
	const maxBatch = 48
	return 1 + crowd/maxBatch
}

// Idle reports whether a creature has so little to decide that it may think less often.
func (m *Mind) Idle(kind *content.CreatureKind) bool {
	return m.Calm() && m.Plan.Kind <= Stroll && kind.Boss == nil
}

// StepEvery returns the ticks from one step of the creature's plan to the next, or for one
// that stands still, from one decision to the next. It divides IdleThinkEvery.
func (m *Mind) StepEvery() clock.Tick {
	switch {
	case m.Plan.Kind > Stroll:
		return 1
	case m.Unwatched:
		return IdleThinkEvery
	case m.Plan.Kind == Stroll:
		return strollEvery
	}
	return ThinkEvery
}

// Calls reports whether a creature that has just decided gives voice: always on
// finding a foe or its keeper, and otherwise now and then, unless it sleeps.
func (m *Mind) Calls(wasCalm bool, was entity.Act, rng *rand.Rand) bool {
	greets := m.Plan.Act == entity.Greeting && was != entity.Greeting
	return wasCalm && !m.Calm() || greets || rng.IntN(callsOneIn) == 0 && m.Plan.Act != entity.Sleeping
}
