package play

import (
	"time"

	"hearthbond/game/input"
	"hearthbond/gameplay/cue"
)

const ms = time.Millisecond

// vibrations are for what befalls the player, and would be missed by one who is looking elsewhere.
var vibrations = map[cue.Kind]input.Vibration{
	cue.Hit:    {Heavy: 0.7, Light: 0.3, Lasts: 160 * ms},
	cue.Block:  {Heavy: 0.35, Lasts: 90 * ms},
	cue.Parry:  {Light: 1, Lasts: 110 * ms},
	cue.Break:  {Heavy: 0.9, Light: 0.6, Lasts: 260 * ms},
	cue.Fall:   {Heavy: 1, Light: 0.5, Lasts: 600 * ms},
	cue.Bite:   {Heavy: 0.3, Light: 0.9, Lasts: 220 * ms},
	cue.Travel: {Light: 0.35, Lasts: 250 * ms},
	cue.Bond:   {Heavy: 0.3, Light: 0.3, Lasts: 900 * ms},
}

// blowLanded is for a hit by the player.
var blowLanded = input.Vibration{Light: 0.4, Lasts: 60 * ms}

// feelCue shakes the player's pad for a cue that concerns them.
func (s *Scene) feelCue(c cue.Cue) {
	switch self := s.player.View.Self.ID; {
	case c.Who == self:
		s.deps.In.Vibrate(vibrations[c.Kind])
	case c.Kind == cue.Hit && c.By == self:
		s.deps.In.Vibrate(blowLanded)
	}
}
