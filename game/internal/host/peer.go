package host

import (
	"cmp"
	"slices"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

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
