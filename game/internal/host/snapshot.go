package host

import (
	"math"
	"slices"
	"sync"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// snapshotBuilder is the working space for one client's snapshot.
type snapshotBuilder struct {
	sightings []world.Sighting
	inSight   []*visibleActor
	index     trackIndex
	actors    wire.ActorChanges
	// ranks holds places in tracks, by the rank of their priority.
	ranks [rankCount][]int32
	bytes []byte
}

var snapshotBuilders = sync.Pool{New: func() any { return new(snapshotBuilder) }}

// sendSnapshot tells a client of its own body and the actors round it. A whole one goes by the
// stream and leaves nobody out. Any other is one datagram, filled in order of priority.
func (h *Host) sendSnapshot(p *peer, motion entity.Motion, whole bool) {
	d, head := snapshotBuilders.Get().(*snapshotBuilder), h.scratch.snapshotHead
	defer snapshotBuilders.Put(d)
	p.replication.serial++
	h.updateTracks(&p.replication, motion.Body.At, d)
	if len(d.actors.Profiles)+len(d.actors.Gone) > 0 {
		p.conn.Send(wire.Encode(d.actors))
	}
	head.Serial, head.Motion, head.Applied = p.replication.serial, motion, p.inbox.applied()
	d.bytes = head.Append(d.bytes[:0])
	if whole {
		d.fill(&p.replication, math.MaxInt)
		p.conn.SendOrdered(d.bytes)
	} else {
		d.fill(&p.replication, p.bandwidth.snapshotBudget())
		p.conn.SendDatagram(d.bytes)
	}
}

// updateTracks brings a client's tracks up to date, and notes who has come, gone or
// changed their profile.
func (h *Host) updateTracks(w *replicationState, at physics.Vec, d *snapshotBuilder) {
	d.actors = wire.ActorChanges{Serial: w.serial, Profiles: d.actors.Profiles[:0], Gone: d.actors.Gone[:0]}
	d.inSight = h.scratch.visibility.near(h.world, at, d.inSight[:0], &d.sightings)
	d.index.fill(w.tracks)
	ofCreatures := creatureRange(d.inSight, at)
	for _, s := range d.inSight {
		distanceSq, edge := at.DistSq(s.at), ofCreatures
		if s.player {
			edge = fullRange
		}
		if distanceSq > (edge+forgetMargin)*(edge+forgetMargin) {
			continue
		}
		place := d.index.find(s.id)
		fresh := place < 0
		if fresh {
			if distanceSq > edge*edge {
				continue
			}
			place, w.tracks = len(w.tracks), append(w.tracks, track{id: s.id, priority: 1})
		}
		t := &w.tracks[place]
		if fresh || t.revision != s.revision {
			t.revision = s.revision
			d.actors.Profiles = append(d.actors.Profiles, h.world.Profile(t.id))
		}
		t.lastVisible, t.now = w.serial, s.pose
		if t.resolveUnacked(w.seen); t.upToDate() {
			t.priority = 0
		} else {
			t.priority += priorityGain(distanceSq, s.player)
		}
	}
	for place := len(w.tracks) - 1; place >= 0; place-- {
		if last := len(w.tracks) - 1; w.tracks[place].lastVisible != w.serial {
			d.actors.Gone = append(d.actors.Gone, w.tracks[place].id)
			w.tracks[place] = w.tracks[last]
			w.tracks = w.tracks[:last]
		}
	}
}

// priorityGain is what an actor's priority gains with each snapshot that leaves it
// out. It is level across the screen and falls away beyond it, never to nothing.
func priorityGain(distanceSq float64, player bool) float32 {
	screens := distanceSq / (screenRange * screenRange)
	weight := 0.02 + 1/(1+float64(screens*screens))
	if player {
		weight *= 2
	}
	return float32(weight)
}

// Priorities are ranked in eighths of a doubling, from 1/64 to 1024. That is
// fine enough for fairness, and needs no sort.
const rankCount = 128

func rankOf(priority float32) int {
	// A positive float's top bits are its logarithm, near enough.
	const dropped = 23 - 3
	rank := int(math.Float32bits(priority)>>dropped) - int(math.Float32bits(1.0/64)>>dropped)
	return min(max(rank, 0), rankCount-1)
}

// fill appends the most urgent news that fits a budget of bytes.
func (d *snapshotBuilder) fill(w *replicationState, budget int) {
	for rank := range d.ranks {
		d.ranks[rank] = d.ranks[rank][:0]
	}
	for place := range w.tracks {
		if priority := w.tracks[place].priority; priority > 0 {
			rank := rankOf(priority)
			d.ranks[rank] = append(d.ranks[rank], int32(place))
		}
	}
	for _, places := range slices.Backward(d.ranks[:]) {
		for _, place := range places {
			t := &w.tracks[place]
			longer := t.change(w.serial).Append(d.bytes)
			if len(longer) > budget {
				return
			}
			d.bytes = longer
			t.included(w.serial)
		}
	}
}
