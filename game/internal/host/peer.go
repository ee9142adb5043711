package host

import (
	"cmp"
	"errors"
	"slices"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

var errSecondLogin = errors.New("it logged in twice")

// peer is a player who is on, and what their client has been told.
type peer struct {
	conn     *wire.Conn
	id       entity.ID
	identity entity.Identity
	name     string
	hosting  bool
	admin    bool

	inbox inbox
	// arrived is set once the client has been sent a whole view.
	arrived                      bool
	self, journal, tamesRevision uint64 // the revisions last sent
	tames                        []view.TameNote
	// snapshotSlot is the tick of a round in which it gets its snapshot.
	snapshotSlot clock.Tick
	zones        zoneSet
	replication  replicationState
	bandwidth    bandwidthBudget
}

func newPeer(s *pendingConn) *peer {
	return &peer{conn: s.conn, identity: s.login.Identity, name: s.login.Name, hosting: s.hosting}
}

func (p *peer) notify(channel view.Channel, message text.Message) {
	p.conn.Send(wire.Encode(wire.Notice{Channel: channel, Text: message}))
}

func (h *Host) peerIndex(id entity.ID) (place int, on bool) {
	return slices.BinarySearchFunc(h.peers, id, func(p *peer, id entity.ID) int { return cmp.Compare(p.id, id) })
}

// recipients returns the peers that something for an ID goes to: all of them for
// zero, and none for a player who is not on.
func (h *Host) recipients(to entity.ID) []*peer {
	if to == 0 {
		return h.peers
	}
	if place, on := h.peerIndex(to); on {
		return h.peers[place : place+1]
	}
	return nil
}

func (h *Host) peerWith(identity entity.Identity) *peer {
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

func (h *Host) announce(message text.Message) {
	h.broadcast(wire.Encode(wire.Notice{Channel: view.Chat, Text: message}))
}

func (h *Host) notifyAdmins(message text.Message) {
	for _, p := range h.peers {
		if p.admin {
			p.notify(view.Refusal, message)
		}
	}
}

// receiveFromPeers reads what every client has sent. A player whose connection has
// ended stays until their last moves and intents have been carried out.
func (h *Host) receiveFromPeers() {
	for i := 0; i < len(h.peers); {
		p := h.peers[i]
		packets, reason := p.conn.Receive()
		p.inbox.refill()
		for _, packet := range packets {
			if err := h.receive(p, packet); err != nil {
				h.log.Warn("a client sent nonsense", "name", p.name, "fault", err)
				p.conn.Close(wire.DisconnectReason{Code: wire.Malformed})
				break
			}
		}
		if reason.IsSet() && (reason.Code != wire.Left || p.inbox.empty() || h.paused) {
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
func (h *Host) handleIntent(p *peer, asked intent.Intent) {
	if refusal := wire.CheckIntent(asked); !refusal.Empty() {
		p.notify(view.Refusal, refusal)
		return
	}
	switch asked := asked.(type) {
	case intent.Chat, intent.AskTrace, intent.Stow, intent.Ping, intent.ShareMap:
		if !p.inbox.spend(costlyIntent) {
			h.refuseFlood(p)
			return
		}
	case intent.Console:
		if h.runPlayerCommand(p, asked.Line) {
			return
		}
	}
	if chat, ok := asked.(intent.Chat); ok {
		h.audit.Info("chat", byPeer(p), "line", chat.Line)
	}
	p.inbox.takeIntent(asked)
}

func (h *Host) refuseFlood(p *peer) {
	if h.steps >= p.inbox.nextWarning {
		p.inbox.nextWarning = h.steps + clock.Second
		p.notify(view.Refusal, text.Say("$refused_rate"))
	}
}
