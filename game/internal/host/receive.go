package host

import (
	"cmp"
	"errors"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

var errSecondLogin = errors.New("it logged in twice")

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
