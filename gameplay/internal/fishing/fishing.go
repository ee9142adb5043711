// Package fishing holds the rules of the rod: where a float lands, when a fish bites, and how long it waits.
package fishing

import (
	"math/rand/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

// castRange is the farthest that a float lands, in metres.
const castRange = 7

// A fish bites between leastWait and twice that after a cast, and is gone after hookTime.
const (
	leastWait = 4 * clock.Second
	hookTime  = 6 * clock.Second / 5
)

// Line is a line in the water. The zero Line is none.
type Line struct {
	Float physics.Vec `cbor:"1,keyasint"`
	Bites clock.Tick  `cbor:"2,keyasint"`
}

// Cast returns the line that is cast from a place, to the farthest water along the aim, or says why there is none.
func Cast(land movement.Land, from physics.Vec, aim float64, now clock.Tick, rng *rand.Rand) (Line, text.Message) {
	for gap := float64(castRange); gap >= 2; gap-- {
		at := from.Add(physics.Heading(aim).Scale(gap))
		if _, blocked := land.Space.Raycast(from, at, physics.Wall, 0); !blocked && land.Terrain.At(at).Wet() {
			return Line{Float: at}.Waiting(now, rng), text.Message{}
		}
	}
	return Line{}, text.Say("$msg_cast_on_water")
}

// Waiting returns the line with its next bite still to come.
func (l Line) Waiting(now clock.Tick, rng *rand.Rand) Line {
	l.Bites = now + leastWait + clock.Tick(rng.IntN(int(leastWait)))
	return l
}

// Out reports whether there is a line.
func (l Line) Out() bool { return l.Bites != 0 }

// Hooked reports whether a fish is on the line at a tick.
func (l Line) Hooked(now clock.Tick) bool { return now >= l.Bites && !l.Missed(now) }

// Missed reports whether the fish has let go.
func (l Line) Missed(now clock.Tick) bool { return now > l.Bites+hookTime }

// Reaches reports whether a player at a place still holds the line.
func (l Line) Reaches(at physics.Vec) bool { return at.Dist(l.Float) <= castRange+2 }
