package host

import (
	"slices"

	"hearthbond/game/wire"
	"hearthbond/gameplay/core"
)

// watch is what one client has been sent of the actors near it, and what of
// that it is known to have.
type watch struct {
	serial uint32 // of the last snapshot
	tracks map[core.ID]*track
	list   []*track
	spare  []*track
	// sent holds the recent snapshots that are still unacknowledged, by serial modulo wire.Memory.
	sent [wire.Memory]sentSnapshot
}

// track follows one actor for one client. A serial of zero means never.
type track struct {
	id       core.ID
	revision uint32 // of the profile last sent
	sighted  uint32 // the last snapshot for which it was in sight
	// priority grows for as long as the actor has news and is left out.
	priority float32

	now wire.Stance
	// sent is the stance last sent, unchanged in every snapshot from sentSince on.
	sent      wire.Stance
	sentSince uint32
	// base is the newest stance that the client has acknowledged.
	base       wire.Stance
	baseSerial uint32
}

type sentSnapshot struct {
	serial  uint32
	stances []sentStance
}

type sentStance struct {
	track  *track
	id     core.ID // a spare track may since have gone to another actor
	stance wire.Stance
}

// settled reports whether the client has the actor's present stance, and no
// other that is still on its way could replace it.
func (t *track) settled() bool {
	return t.sentSince != 0 && t.baseSerial >= t.sentSince && t.now == t.sent
}

func (w *watch) follow(id core.ID) *track {
	var t *track
	if last := len(w.spare) - 1; last >= 0 {
		t, w.spare = w.spare[last], w.spare[:last]
	} else {
		t = new(track)
	}
	*t = track{id: id}
	w.tracks[id], w.list = t, append(w.list, t)
	return t
}

// dropUnsighted stops following the actors that were not sighted for the
// present snapshot, and appends their IDs to gone.
func (w *watch) dropUnsighted(gone []core.ID) []core.ID {
	w.list = slices.DeleteFunc(w.list, func(t *track) bool {
		if t.sighted == w.serial {
			return false
		}
		delete(w.tracks, t.id)
		gone, w.spare = append(gone, t.id), append(w.spare, t)
		return true
	})
	return gone
}

// begin starts the next snapshot.
func (w *watch) begin() {
	w.serial++
	record := &w.sent[w.serial%wire.Memory]
	record.serial, record.stances = w.serial, record.stances[:0]
}

// change codes an actor's stance against the one that the client has, if it still has it.
func (w *watch) change(t *track) wire.Change {
	if age := w.serial - t.baseSerial; t.baseSerial != 0 && age < wire.Memory {
		return wire.Diff(t.id, uint8(age), t.base, t.now)
	}
	return wire.Diff(t.id, 0, wire.Stance{}, t.now)
}

// include records that the present snapshot carries an actor's stance.
func (w *watch) include(t *track) {
	if t.sentSince == 0 || t.now != t.sent {
		t.sent, t.sentSince = t.now, w.serial
	}
	t.priority = 0
	record := &w.sent[w.serial%wire.Memory]
	record.stances = append(record.stances, sentStance{t, t.id, t.now})
}

func (w *watch) acknowledge(seen wire.Receipts) {
	for i := range w.sent {
		record := &w.sent[i]
		if len(record.stances) == 0 || !seen.Has(record.serial) {
			continue
		}
		for _, s := range record.stances {
			if t := s.track; t.id == s.id && record.serial > t.baseSerial {
				t.base, t.baseSerial = s.stance, record.serial
			}
		}
		record.stances = record.stances[:0]
	}
}
