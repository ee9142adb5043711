package combat

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// Distances, in metres.
const (
	// SmashReach is how far from the edge of his body a boss breaks a piece.
	SmashReach = 1
	// AltarRange is the farthest that a boss rises from his altar.
	AltarRange = 10
)

// sinksAfter is how long a boss stays once nobody fights him.
const sinksAfter = 5 * clock.Minute

// SinksAt returns the tick at which a boss sinks back, given the one that was
// set before, or zero for none.
func SinksAt(set, now clock.Tick, fought bool) clock.Tick {
	if fought || set == 0 {
		return now + sinksAfter
	}
	return set
}

// Smashable reports whether a boss can break a thing that pens him in: whatever
// players can build, even if no blow harms it.
func Smashable(t *entity.Thing) bool {
	buildable := slices.ContainsFunc(content.Pieces(), func(p content.Piece) bool { return p.Prefab == t.Prefab })
	return !t.Fixed && (buildable || content.KindOf(t).Role == content.RoleBondStone)
}
