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
	cast wire.Cast
	// news are the actors whose stance the client may lack.
	news    []*track
	ranking []uint64
	bytes   []byte
}

// sendSnapshot tells a client of its own body and the actors round it. A whole
// snapshot goes by the stream and leaves nobody out. Any other is one datagram,
// filled in order of priority.
func (h *Host) sendSnapshot(p *peer, motion core.Motion, whole bool) {
	d := &h.scratch.draft
	p.watch.begin()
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

// survey finds who has come, gone, changed their profile, or has news.
func (h *Host) survey(w *watch, at physics.Vec, d *draft) {
	d.cast.Serial, d.cast.Profiles, d.news = w.serial, d.cast.Profiles[:0], d.news[:0]
	h.scratch.sightings = h.world.ActorsNear(at, world.Sight, h.scratch.sightings[:0])
	for i := range h.scratch.sightings {
		s := &h.scratch.sightings[i]
		distanceSq := at.DistSq(s.Pose.At)
		t, followed := w.tracks[s.Pose.ID]
		if !followed {
			if distanceSq > noticeWithin*noticeWithin {
				continue
			}
			t = w.follow(s.Pose.ID)
			t.priority = 1
		}
		if !followed || t.revision != s.Revision {
			t.revision = s.Revision
			d.cast.Profiles = append(d.cast.Profiles, h.world.Profile(t.id))
		}
		if t.sighted, t.now = w.serial, wire.Round(&s.Pose); !t.settled() {
			t.priority += urgency(distanceSq, s.Player)
			d.news = append(d.news, t)
		}
	}
	d.cast.Gone = w.dropUnsighted(d.cast.Gone[:0])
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
	for i, t := range d.news {
		d.ranking = append(d.ranking, uint64(math.Float32bits(t.priority))<<32|uint64(i))
	}
	slices.Sort(d.ranking)
	for _, rank := range slices.Backward(d.ranking) {
		t := d.news[uint32(rank)]
		longer := w.change(t).Append(d.bytes)
		if len(longer) > budget {
			return
		}
		d.bytes = longer
		w.include(t)
	}
}
