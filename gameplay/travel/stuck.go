package travel

import (
	"hearthbond/gameplay/clock"
	"hearthbond/physics"
)

const (
	// StuckWait is how long a player who is stuck must stand still.
	StuckWait = 10 * clock.Second
	// questionLasts is how long the question whether to wake at home stands.
	questionLasts = clock.Minute
	// stillRange is how far a player may shift and still be standing still, in metres.
	stillRange = 0.25
)

// StuckState is how far a request to be freed has come.
type StuckState uint8

// The states.
const (
	NotStuck StuckState = iota
	Waiting             // they must go on standing still
	Moved               // they moved while they waited
	Due                 // they have waited long enough
	Asked               // there is no way out, and they may choose to wake at home
)

// Stuck is the state of a player who has said that they are stuck. The zero Stuck is none.
type Stuck struct {
	At    physics.Vec `cbor:"1,keyasint"`
	Until clock.Tick  `cbor:"2,keyasint"`
	Asked bool        `cbor:"3,keyasint,omitempty"`
}

// Wait returns the state of a player who has just said that they are stuck.
func Wait(at physics.Vec, now clock.Tick) Stuck { return Stuck{At: at, Until: now + StuckWait} }

// AskToWake returns the state of a player who has just been asked whether to wake at home.
func AskToWake(at physics.Vec, now clock.Tick) Stuck {
	return Stuck{At: at, Until: now + questionLasts, Asked: true}
}

// State returns how things stand for a player who is now at a place. The question
// lapses when they move.
func (s Stuck) State(at physics.Vec, now clock.Tick) StuckState {
	if s == (Stuck{}) {
		return NotStuck
	}
	moved, over := at.Dist(s.At) > stillRange, now >= s.Until
	switch {
	case s.Asked && (moved || over):
		return NotStuck
	case s.Asked:
		return Asked
	case moved:
		return Moved
	case over:
		return Due
	}
	return Waiting
}
