package host

import (
	"math/bits"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/entity"
)

// replicationState is what one client has been sent of the actors near it, and what of
// that it is known to have.
type replicationState struct {
	serial uint32 // of the last snapshot
	seen   wire.Acks
	// tracks lie together, since a step reads those of dozens of clients from cold memory.
	tracks []track
}

func (w *replicationState) acknowledge(seen wire.Acks) {
	if seen.Newest > w.seen.Newest {
		w.seen = seen
	}
}

// track follows one actor for one client.
type track struct {
	id          entity.ID
	revision    uint32 // of the profile last sent
	lastVisible uint32 // the last snapshot for which it was in sight
	// priority grows for as long as the actor has news and is left out.
	priority float32
	now      wire.QuantizedPose

	// sent is the pose last sent, dated from the first snapshot to carry it.
	sent sentPose
	// unacked is one pose that is on its way, and becomes the base if it arrives.
	unacked sentPose
	// base is a pose that the client has acknowledged.
	base sentPose
}

// sentPose is a pose in a snapshot. A serial of zero means none.
type sentPose struct {
	serial uint32
	pose   wire.QuantizedPose
}

// resolveUnacked settles the unacknowledged pose, once the client has got that far. A
// client never goes back to a snapshot that it has passed.
func (t *track) resolveUnacked(seen wire.Acks) {
	if t.unacked.serial == 0 || seen.Newest < t.unacked.serial {
		return
	}
	if seen.Has(t.unacked.serial) {
		t.base = t.unacked
	}
	t.unacked.serial = 0
}

// upToDate reports whether the client has the actor's present pose, and no
// other that is still on its way could replace it.
func (t *track) upToDate() bool {
	return t.sent.serial != 0 && t.base.serial >= t.sent.serial && t.now == t.sent.pose
}

// change codes the present pose against the base, if the client still remembers that.
func (t *track) change(serial uint32) wire.PoseDelta {
	if age := serial - t.base.serial; t.base.serial != 0 && age < wire.SnapshotHistory {
		return wire.Diff(t.id, uint8(age), t.base.pose, t.now)
	}
	return wire.Diff(t.id, 0, wire.QuantizedPose{}, t.now)
}

// included records that a snapshot carries the present pose.
func (t *track) included(serial uint32) {
	if t.sent.serial == 0 || t.now != t.sent.pose {
		t.sent = sentPose{serial, t.now}
	}
	if t.unacked.serial == 0 {
		t.unacked = sentPose{serial, t.now}
	}
	t.priority = 0
}

// trackIndex finds one client's tracks by ID. One table, filled afresh for each
// client, stays in the processor's cache where a map for each would not.
type trackIndex struct {
	// slots holds places in tracks, counted from 1, by open addressing.
	slots  []int32
	tracks []track
}

func (x *trackIndex) fill(tracks []track) {
	size := 4 << bits.Len(uint(len(tracks)))
	x.slots, x.tracks = append(x.slots[:0], make([]int32, size)...), tracks
	for place := range tracks {
		*x.slot(tracks[place].id) = int32(place + 1)
	}
}

// find returns the place of an actor's track, or -1.
func (x *trackIndex) find(id entity.ID) int { return int(*x.slot(id)) - 1 }

func (x *trackIndex) slot(id entity.ID) *int32 {
	const scatter = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio
	for i := uint64(id) * scatter >> 32; ; i++ {
		if slot := &x.slots[i&uint64(len(x.slots)-1)]; *slot == 0 || x.tracks[*slot-1].id == id {
			return slot
		}
	}
}
