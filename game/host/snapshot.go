package host

import (
	"math"
	"slices"

	"hearthbond/game/wire"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

const (
	// snapshotBudget is in bytes. At 15 a second and with their packets' headers,
	// snapshots take 9 KB/s at most, which leaves the stream 3 of a client's 12.
	snapshotBudget = 540
	// noticeWithin is short of world.Sight, at which an actor is forgotten, so
	// that one at the edge does not come and go.
	noticeWithin = world.Sight - 4
	// screenReach is about how far from the player the picture ends, in metres.
	screenReach = 18
)

// draft is the working space for one client's snapshot.
type draft struct {
	sightings []world.Sighting
	index     trackIndex
	cast      wire.Cast
	ranking   []uint64
	bytes     []byte
}

// sendSnapshot tells a client of its own body and the actors round it. A whole
// snapshot goes by the stream and leaves nobody out. Any other is one datagram,
// filled in order of priority.
func (h *Host) sendSnapshot(p *peer, motion core.Motion, whole bool) {
	d := &h.scratch.draft
	p.watch.serial++
	h.survey(&p.watch, motion.Body.At, d)
	if len(d.cast.Profiles)+len(d.cast.Gone) > 0 {
		p.conn.Send(wire.Encode(d.cast))
	}
	head := wire.Snapshot{
		Serial: p.watch.serial, Tick: h.world.Tick(), Time: h.world.Time(), Now: core.Wall(h.clock()), Paused: h.paused,
		Motion: motion, Applied: p.inbox.applied(),
	}
	d.bytes = head.Append(d.bytes[:0])
	if whole {
		d.fill(&p.watch, math.MaxInt)
		p.conn.SendOrdered(d.bytes)
	} else {
		d.fill(&p.watch, snapshotBudget)
		p.conn.SendDatagram(d.bytes)
	}
}

// survey brings a client's tracks up to date, and notes who has come, gone or
// changed their profile.
func (h *Host) survey(w *watch, at physics.Vec, d *draft) {
	d.cast = wire.Cast{Serial: w.serial, Profiles: d.cast.Profiles[:0], Gone: d.cast.Gone[:0]}
	d.sightings = h.world.ActorsNear(at, world.Sight, d.sightings[:0])
	d.index.fill(w.tracks)
	for i := range d.sightings {
		s := &d.sightings[i]
		distanceSq, place := at.DistSq(s.Pose.At), d.index.find(s.Pose.ID)
		fresh := place < 0
		if fresh {
			if distanceSq > noticeWithin*noticeWithin {
				continue
			}
			place, w.tracks = len(w.tracks), append(w.tracks, track{id: s.Pose.ID, priority: 1})
		}
		t := &w.tracks[place]
		if fresh || t.revision != s.Revision {
			t.revision = s.Revision
			d.cast.Profiles = append(d.cast.Profiles, h.world.Profile(t.id))
		}
		t.sighted, t.now = w.serial, wire.Round(&s.Pose)
		if t.judgeTrial(w.seen); t.settled() {
			t.priority = 0
		} else {
			t.priority += urgency(distanceSq, s.Player)
		}
	}
	for place := len(w.tracks) - 1; place >= 0; place-- {
		if last := len(w.tracks) - 1; w.tracks[place].sighted != w.serial {
			d.cast.Gone = append(d.cast.Gone, w.tracks[place].id)
			w.tracks[place] = w.tracks[last]
			w.tracks = w.tracks[:last]
		}
	}
}

// urgency is what an actor's priority gains with each snapshot that leaves it
// out. It is level across the screen and falls away beyond it, never to nothing.
func urgency(distanceSq float64, player bool) float32 {
	screens := distanceSq / (screenReach * screenReach)
	weight := 0.02 + 1/(1+screens*screens)
	if player {
		weight *= 2
	}
	return float32(weight)
}

// fill appends the most urgent news that fits a budget of bytes.
func (d *draft) fill(w *watch, budget int) {
	// Positive floats order as their bits do, and plain integers sort fastest.
	d.ranking = d.ranking[:0]
	for place := range w.tracks {
		if priority := w.tracks[place].priority; priority > 0 {
			d.ranking = append(d.ranking, uint64(math.Float32bits(priority))<<32|uint64(place))
		}
	}
	slices.Sort(d.ranking)
	for _, rank := range slices.Backward(d.ranking) {
		t := &w.tracks[uint32(rank)]
		longer := t.change(w.serial).Append(d.bytes)
		if len(longer) > budget {
			return
		}
		d.bytes = longer
		t.included(w.serial)
	}
}
