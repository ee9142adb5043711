// Package sleep holds the rules of beds and of the night.
package sleep

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
)

// DozeOff is how long a player lies in bed before they count as asleep.
const DozeOff core.Tick = 12

// Claims reports whether a player's use of a bed is to claim it. In their own
// bed, or with the other use, it is to sleep.
func Claims(bed *core.Thing, player core.ID, alt bool) bool { return !alt && bed.Owner != player }

// MayClaim says why a bed cannot be claimed, or nothing if it is nobody's.
func MayClaim(bed *core.Thing) core.Text {
	if bed.Owner != 0 {
		return core.Say("$msg_bed_taken", bed.Label)
	}
	return core.Text{}
}

// MayLieDown says why a player cannot sleep in a bed, or nothing. It need not be theirs.
func MayLieDown(now core.WorldTime, occupied bool) core.Text {
	switch {
	case !now.Night():
		return core.Say("$msg_not_sleepy")
	case occupied:
		return core.Say("$msg_occupied", content.Name(content.Bed))
	}
	return core.Text{}
}

// NightPasses reports whether it is night and at least half the players sleep.
func NightPasses(now core.WorldTime, sleepers, players int) bool {
	return now.Night() && sleepers > 0 && 2*sleepers >= players
}
