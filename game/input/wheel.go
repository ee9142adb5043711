package input

import "math"

// wheel makes steps of what a mouse or a trackpad reports. A plain wheel gives 1
// for a notch, a Mac's as little as 0.1, and a trackpad or a free wheel a stream of fractions.
type wheel struct {
	owed      float64 // the travel that has made no step yet
	direction float64 // of the last turn
	// These two count ticks.
	sinceTurn, sinceStep int
}

const (
	// A turn after restTicks of none is a step at once, however small.
	restTicks = 8
	// A stream of fractions makes a step every streamTicks at most, so that a flick does not spin the hotbar.
	streamTicks = 4
	leastTurn   = 0.02
)

// steps takes one tick's turn, and returns the steps that it makes.
func (w *wheel) steps(turn float64) int {
	w.sinceTurn, w.sinceStep = w.sinceTurn+1, w.sinceStep+1
	if math.Abs(turn) < leastTurn {
		return 0
	}
	direction := math.Copysign(1, turn)
	fresh := w.sinceTurn > restTicks || direction != w.direction
	w.direction, w.sinceTurn = direction, 0
	if turn == math.Round(turn) {
		w.owed, w.sinceStep = 0, 0
		return int(turn)
	}
	if fresh {
		w.owed = 0
	}
	if w.owed = min(w.owed+math.Abs(turn), 1); !fresh && (w.owed < 0.5 || w.sinceStep < streamTicks) {
		return 0
	}
	w.owed, w.sinceStep = w.owed-1, 0
	return int(direction)
}
