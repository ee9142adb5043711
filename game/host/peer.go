package host

import (
	"cmp"
	"errors"
	"slices"

	"hearthbond/game/wire"
	"hearthbond/gameplay/core"
)

var errSecondLogin = errors.New("it logged in twice")

// peer is a player who is on, and what their client has been told.
type peer struct {
	conn     *wire.Conn
	id       core.ID
	identity core.Identity
	name     string
	hosting  bool
	admin    bool

	inbox inbox
	// arrived is set once the client has been sent a whole view.
	arrived       bool
	self, journal uint64 // the revisions last sent
	// snapshotSlot is the tick of a round in which it gets its snapshot.
	snapshotSlot core.Tick
	zones        zoneSet
	replication  replicationState
	bandwidth    bandwidthBudget
}

func newPeer(s *pendingConn) *peer {
	return &peer{conn: s.conn, identity: s.login.Identity, name: s.login.Name, hosting: s.hosting}
}

func (p *peer) notify(channel core.Channel, text core.Text) {
	p.conn.Send(wire.Encode(wire.Notice{Channel: channel, Text: text}))
}

func (h *Host) peerIndex(id core.ID) (place int, on bool) {
	return slices.BinarySearchFunc(h.peers, id, func(p *peer, id core.ID) int { return cmp.Compare(p.id, id) })
}

// recipients returns the peers that something for an ID goes to: all of them for
// zero, and none for a player who is not on.
func (h *Host) recipients(to core.ID) []*peer {
	if to == 0 {
		return h.peers
	}
	if place, on := h.peerIndex(to); on {
		return h.peers[place : place+1]
	}
	return nil
}

func (h *Host) peerWith(identity core.Identity) *peer {
	if i := slices.IndexFunc(h.peers, func(p *peer) bool { return p.identity == identity }); i >= 0 {
		return h.peers[i]
	}
	return nil
}

func (h *Host) broadcast(message []byte) {
	for _, p := range h.peers {
		p.conn.Send(message)
	}
}

func (h *Host) announce(text core.Text) {
	h.broadcast(wire.Encode(wire.Notice{Channel: core.Talk, Text: text}))
}

func (h *Host) notifyAdmins(text core.Text) {
	for _, p := range h.peers {
		if p.admin {
			p.notify(core.Refusal, text)
		}
	}
}

// receiveFromPeers reads what every client has sent. A player whose connection has
// ended stays until their last moves and intents have been carried out.
func (h *Host) receiveFromPeers() {
	for i := 0; i < len(h.peers); {
		p := h.peers[i]
		packets, farewell := p.conn.Receive()
		p.inbox.refill()
		for _, packet := range packets {
			if err := h.receive(p, packet); err != nil {
				h.log.Warn("a client sent nonsense", "name", p.name, "fault", err)
				p.conn.Close(wire.Farewell{Reason: wire.Malformed})
				break
			}
		}
		if farewell.Said() && (farewell.Reason != wire.Left || p.inbox.empty() || h.paused) {
			h.removePeer(p)
		} else {
			i++
		}
	}
}

func (h *Host) receive(p *peer, packet wire.Packet) error {
	if packet.Datagram {
		input := &h.scratch.input
		if err := input.Decode(packet.Bytes); err != nil {
			return err
		}
		p.replication.acknowledge(input.Seen)
		p.inbox.takeMoves(input)
		return nil
	}
	// A flood is turned away before it costs any decoding.
	if !p.inbox.spend(intentCost) {
		h.refuseFlood(p)
		return nil
	}
	message, err := wire.DecodeFromClient(packet.Bytes)
	if request, ok := message.(wire.Request); ok {
		h.handleIntent(p, request.Intent)
		return nil
	}
	return cmp.Or(err, errSecondLogin)
}

// handleIntent refuses an intent, carries it out if it is the host's own, or queues it for the world.
func (h *Host) handleIntent(p *peer, intent core.Intent) {
	if refusal := wire.Vet(intent); !refusal.Empty() {
		p.notify(core.Refusal, refusal)
		return
	}
	switch intent := intent.(type) {
	case core.Chat, core.AskTrace:
		if !p.inbox.spend(costlyIntent) {
			h.refuseFlood(p)
			return
		}
	case core.Console:
		if h.runPlayerCommand(p, intent.Line) {
			return
		}
	}
	p.inbox.takeIntent(intent)
}

func (h *Host) refuseFlood(p *peer) {
	if h.steps >= p.inbox.nextWarning {
		p.inbox.nextWarning = h.steps + core.Second
		p.notify(core.Refusal, core.Say("$refused_rate"))
	}
}
