// Package sleep holds the rules of beds and of the night.
package sleep

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// FallAsleep is how long a player lies in bed before they count as asleep.
const FallAsleep clock.Tick = 12

// Claims reports whether a player's use of a bed is to claim it. In their own
// bed, or with the other use, it is to sleep.
func Claims(bed *entity.Thing, player entity.ID, alt bool) bool { return !alt && bed.Owner != player }

// MayClaim says why a bed cannot be claimed, or nothing if it is nobody's.
func MayClaim(bed *entity.Thing) text.Message {
	if bed.Owner != 0 {
		return text.Say("$msg_bed_taken", text.Verbatim(bed.Label))
	}
	return text.Message{}
}

// MayLieDown says why a player cannot sleep in a bed, or nothing. It need not be theirs.
func MayLieDown(now clock.WorldTime, bed entity.Prefab, occupied bool) text.Message {
	switch {
	case !now.Night():
		return text.Say("$msg_not_sleepy")
	case occupied:
		return text.Say("$msg_occupied", text.Name(bed))
	}
	return text.Message{}
}

// NightPasses reports whether it is night and at least half the players sleep.
func NightPasses(now clock.WorldTime, sleepers, players int) bool {
	return now.Night() && sleepers > 0 && 2*sleepers >= players
}
