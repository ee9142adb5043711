package host

import (
	"hearthbond/game/wire"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/world"
)

// tellPeers brings every client up to date. With all set, nothing waits its turn.
func (h *Host) tellPeers(all bool) {
	changes := h.world.Changes()
	h.saver.asked = h.saver.asked || changes.Commit
	h.tellOfLand(&changes)
	h.tellOfGlobals()
	h.tellOfPlayers(all)
	h.scratch.lookout.begin(h.world)
	if h.beat%dealEvery == 0 {
		h.dealTurns()
	}
	for _, p := range h.peers {
		h.update(p, h.beat%wire.SnapshotEvery == p.turn, all)
	}
	h.tellNews(&changes)
}

// update sends a client what concerns it alone. After joining or a trip, the
// snapshot goes by the stream, behind the land that it puts the player in.
func (h *Host) update(p *peer, turn, all bool) {
	p.ration.tick(p.conn.Traffic().Sent)
	motion := h.world.Motion(p.id)
	landed := !p.arrived || motion.Epoch != p.inbox.epoch
	if landed {
		p.inbox.void(motion.Epoch)
	}
	if !p.arrived {
		h.welcome(p)
	}
	h.streamZones(p, motion.Body.At)
	if revision := h.world.SelfRevision(p.id); revision != p.self || !p.arrived {
		p.self = revision
		p.conn.Send(wire.Encode(wire.Self(h.world.Self(p.id))))
	}
	if revision := h.world.JournalRevision(p.id); revision != p.journal || !p.arrived {
		p.journal = revision
		p.conn.Send(wire.Encode(wire.Journal(h.world.Journal(p.id))))
	}
	p.arrived = true
	if turn || landed || all {
		h.sendSnapshot(p, motion, landed || all)
	}
}

func (h *Host) welcome(p *peer) {
	p.conn.Send(wire.Encode(wire.Welcome{WorldName: h.name}))
	p.conn.Send(h.bulletin.rules)
	p.conn.Send(h.atlas.chart)
	p.conn.Send(wire.Encode(wire.Globals(h.bulletin.globals)))
	p.conn.Send(wire.Encode(h.roster()))
}

func (h *Host) tellNews(changes *world.Changes) {
	for _, told := range changes.Notices {
		message := wire.Encode(wire.Notice(told.Notice))
		for _, p := range h.addressed(told.To) {
			p.conn.Send(message)
		}
	}
	for i := range changes.Cues {
		h.tellCue(changes.Cues[i].To, &changes.Cues[i].Cue)
	}
	for _, traced := range changes.Traces {
		for _, p := range h.addressed(traced.To) {
			p.conn.Send(wire.Encode(wire.Trace(traced.Trace)))
		}
	}
}

// tellCue sends a cue to one player wherever they are, or to all who are near it.
func (h *Host) tellCue(to core.ID, cue *core.Cue) {
	var message []byte
	for _, p := range h.addressed(to) {
		if to != 0 || p.zones.centre.Dist(cue.At) <= p.ration.earshot(cue.Kind) {
			if message == nil {
				message = wire.Encode(wire.Cue(*cue))
			}
			p.conn.Send(message)
		}
	}
}
