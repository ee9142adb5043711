package host

import (
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/parallel"
	"hearthbond/gameplay/world"
)

// peersPerBatch is how many clients a core takes at a time.
const peersPerBatch = 4

// sendUpdates brings every client up to date after a step of the world. With all set,
// nothing waits its turn.
func (h *Host) sendUpdates(changes *world.Output, all bool) {
	h.saver.asked = h.saver.asked || changes.SaveNow
	h.sendZoneChanges(changes)
	h.sendGlobals()
	h.sendRoster(all)
	if h.steps%assignSlotsEvery == 0 {
		h.assignSnapshotSlots()
	}
	s := &h.scratch
	for _, p := range h.peers {
		if !p.arrived {
			h.welcome(p)
		}
		h.streamZones(p, h.world.Motion(p.id).Body.At)
	}
	s.visibility.begin(h.world)
	s.snapshotHead = wire.Snapshot{Tick: h.world.Tick(), Time: h.world.Time(), Now: clock.Wall(h.clock()), Paused: h.paused}
	s.reveal = all
	parallel.Each(h, h.peers, peersPerBatch, func(h *Host, p **peer) { h.sendPeerUpdate(*p) })
	h.sendEvents(changes)
}

// sendPeerUpdate sends a client what concerns it alone, and a snapshot if one is due. After joining or a trip, that
// goes by the stream, behind the land that it puts the player in. It only reads the world, and writes to no other peer.
func (h *Host) sendPeerUpdate(p *peer) {
	p.bandwidth.tick(p.conn.Traffic().Sent)
	motion := h.world.Motion(p.id)
	landed := !p.arrived || motion.Epoch != p.inbox.epoch
	if landed {
		p.inbox.dropMoves(motion.Epoch)
	}
	if revision := h.world.SelfRevision(p.id); revision != p.self || !p.arrived {
		p.self = revision
		p.conn.Send(wire.Encode(wire.Self(h.world.Self(p.id))))
	}
	if revision := h.world.JournalRevision(p.id); revision != p.journal || !p.arrived {
		p.journal = revision
		journal := h.world.Journal(p.id)
		journal.Tames = nil
		p.conn.Send(wire.Encode(wire.Journal(journal)))
	}
	if revision := h.world.TamesRevision(p.id); revision != p.tamesRevision || !p.arrived {
		tames := h.world.Tames(p.id)
		p.conn.Send(wire.Encode(wire.DiffTames(p.tames, tames)))
		p.tames, p.tamesRevision = tames, revision
	}
	p.arrived = true
	if whole := landed || h.scratch.reveal; whole || h.steps%wire.SnapshotEvery == p.snapshotSlot {
		h.sendSnapshot(p, motion, whole)
	}
}

func (h *Host) welcome(p *peer) {
	p.conn.Send(wire.Encode(wire.Welcome{WorldName: h.name}))
	p.conn.Send(h.shared.rules)
	p.conn.Send(h.zoneCache.overview)
	p.conn.Send(wire.Encode(wire.Globals(h.shared.globals)))
	p.conn.Send(wire.Encode(h.roster()))
}

func (h *Host) sendEvents(changes *world.Output) {
	for _, told := range changes.Notices {
		message := wire.Encode(wire.Notice(told.Notice))
		for _, p := range h.recipients(told.To) {
			p.conn.Send(message)
		}
	}
	for i := range changes.Cues {
		h.sendCue(changes.Cues[i].To, &changes.Cues[i].Cue)
	}
	for _, traced := range changes.Traces {
		for _, p := range h.recipients(traced.To) {
			p.conn.Send(wire.Encode(wire.Trace(traced.Trace)))
		}
	}
}

// sendCue sends a cue to one player wherever they are, or to all who are near it.
func (h *Host) sendCue(to entity.ID, cue *cue.Cue) {
	var message []byte
	for _, p := range h.recipients(to) {
		if to != 0 || p.zones.centre.Dist(cue.At) <= p.bandwidth.cueRange(cue.Kind) {
			if message == nil {
				message = wire.Encode(wire.Cue(*cue))
			}
			p.conn.Send(message)
		}
	}
}
