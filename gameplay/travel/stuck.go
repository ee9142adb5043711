package travel

import (
	"hearthbond/gameplay/clock"
	"hearthbond/physics"
)

const (
	// StuckWait is how long a player who is stuck must stand still.
	StuckWait = 10 * clock.Second
	// offerLasts is how long the offer to wake at home stands.
	offerLasts = clock.Minute
	// stillRange is how far a player may shift and still be standing still, in metres.
	stillRange = 0.25
)

// StuckStage is how far a player's call for help has come.
type StuckStage uint8

// The stages.
const (
	NotStuck StuckStage = iota
	Waiting             // they must go on standing still
	Stirred             // they moved while they waited
	Due                 // they have waited long enough
	Offered             // there is no way out, and they may choose to wake at home
)

// Stuck is a player's word that they are stuck. The zero Stuck is none.
type Stuck struct {
	at      physics.Vec
	until   clock.Tick
	offered bool
}

// Wait returns the state of a player who has just said that they are stuck.
func Wait(at physics.Vec, now clock.Tick) Stuck { return Stuck{at: at, until: now + StuckWait} }

// Offer returns the state of a player who has just been offered to wake at home.
func Offer(at physics.Vec, now clock.Tick) Stuck {
	return Stuck{at: at, until: now + offerLasts, offered: true}
}

// Stage returns how things stand for a player who is now at a place. An offer
// lapses when they move.
func (s Stuck) Stage(at physics.Vec, now clock.Tick) StuckStage {
	if s == (Stuck{}) {
		return NotStuck
	}
	moved, over := at.Dist(s.at) > stillRange, now >= s.until
	switch {
	case s.offered && (moved || over):
		return NotStuck
	case s.offered:
		return Offered
	case moved:
		return Stirred
	case over:
		return Due
	}
	return Waiting
}
