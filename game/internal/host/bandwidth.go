package host

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/world"
)

const (
	// bytesPerTick is a client's allowance of messages and snapshots. With the
	// network's own headers and acknowledgements, it comes to under 12 KB/s.
	bytesPerTick = 8400 / clock.TickRate
	// maxDebt is the overdraft at which the host is most sparing. What is
	// sent beyond it, such as the land on joining, is forgiven.
	maxDebt = 2 * clock.TickRate * bytesPerTick
	// A snapshot's budget shrinks from the first of these to the second, in bytes.
	maxSnapshotBytes, minSnapshotBytes = 540, 200
	// minCueRange is the least range of passing sounds, in metres. It still
	// takes in the blows that the player gives and gets.
	minCueRange = 4
)

// bandwidthBudget keeps a client's traffic level. What must arrive always goes. The more
// of that there has been, the fewer distant poses and sounds go with it.
type bandwidthBudget struct {
	counted int64 // of the connection's bytes
	debt    int64
}

// tick takes the total that the connection has been given to send.
func (r *bandwidthBudget) tick(sent int64) {
	r.debt = min(max(r.debt+sent-r.counted-bytesPerTick, 0), maxDebt)
	r.counted = sent
}

func (r *bandwidthBudget) interpolate(free, deepest float64) float64 {
	return free + (deepest-free)*float64(r.debt)/maxDebt
}

func (r *bandwidthBudget) snapshotBudget() int {
	return int(r.interpolate(maxSnapshotBytes, minSnapshotBytes))
}

// cueRange returns how far off the client hears a cue that is for all who are
// near. What may be aimed at the player carries whatever the debt.
func (r *bandwidthBudget) cueRange(kind cue.Kind) float64 {
	switch kind {
	case cue.Swing, cue.Hit, cue.Block, cue.Voice, cue.Eat, cue.PickUp, cue.Chop, cue.Mine:
		return r.interpolate(world.Sight, minCueRange)
	case cue.Warning, cue.Arrow, cue.Vine, cue.Summon:
		return world.Sight
	}
	return r.interpolate(world.Sight, screenRange)
}
