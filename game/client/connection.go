package client

import (
	"bytes"
	"slices"
	"time"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
)

// A client that drops tries again at once, and then at this pace for this long.
const (
	retryEvery = time.Second
	retryFor   = 2 * time.Minute
)

type retry struct{ next, last time.Time }

// dial opens a connection, with an empty replica for the host to fill.
func (c *Client) dial() {
	if c.conn != nil {
		c.earlier = c.Stats().Traffic
	}
	c.conn, c.replica = c.options.Dial(), newReplica(c.content)
	c.mayOffer = true
	c.conn.Send(wire.Encode(wire.Hello{Version: wire.Version()}))
}

// handleDisconnect decides what follows the end of a connection.
func (c *Client) handleDisconnect(reason wire.DisconnectReason) {
	now := c.options.Clock()
	if c.state == Playing {
		c.retry = retry{next: now, last: now.Add(retryFor)}
	}
	c.reason, c.download = reason, nil
	if c.state == Joining || !reason.Accidental() || now.After(c.retry.last) {
		c.state = Gone
		return
	}
	c.state = Rejoining
	if !now.Before(c.retry.next) {
		c.retry.next = now.Add(retryEvery)
		c.dial()
	}
}

// receive takes in one packet. It returns a reason to disconnect, or zero.
func (c *Client) receive(packet wire.Packet) wire.DisconnectReason {
	malformed := wire.DisconnectReason{Code: wire.Malformed}
	if packet.Datagram {
		if c.download != nil || c.replica.snapshot(packet) != nil {
			return malformed
		}
		return wire.DisconnectReason{}
	}
	message, err := wire.DecodeFromHost(packet.Bytes)
	// During a download the host sends chunks and nothing else.
	if _, isChunk := message.(wire.Chunk); err != nil || isChunk != (c.download != nil) {
		return malformed
	}
	switch m := message.(type) {
	case wire.Chunk:
		return c.receiveChunk(m)
	case wire.Manifest:
		if !c.mayOffer || c.replica.complete() {
			return malformed
		}
		c.mayOffer = false
		return c.startDownload(m)
	case wire.Challenge:
		c.challenge = m
		c.login()
	case wire.Rules:
		c.rules = rules.Set(m)
	case wire.Notice:
		c.news.addNotice(view.Notice(m))
	case wire.Cue:
		c.news.Cues = appendRecent(c.news.Cues, cue.Cue(m))
		if m.Kind == cue.Ping {
			c.replica.addPing(m.Who, m.To)
		}
	case wire.Trace:
		c.news.Trace = new(townportal.Trace(m))
	case wire.Self:
		c.saveBonds(m.Bonds)
	}
	c.replica.apply(message)
	return wire.DisconnectReason{}
}

func (c *Client) login() {
	character := c.options.Character
	c.conn.Send(wire.Encode(wire.Login{
		Identity: character.Identity(),
		Proof:    character.Sign(c.challenge.Statement(c.conn.HostKey())),
		Name:     character.Name(),
		Looks:    character.Looks(),
		Bonds:    character.Bonds(c.challenge.World),
		Password: c.options.Password,
		Content:  c.content.Hash(),
	}))
}

// saveBonds saves the bonds that the character's file lacks: those of this
// world alone, since a host has no say over another's. The host holds a receipt
// for each, so one that cannot be saved now is offered again.
func (c *Client) saveBonds(bonds []entity.Bond) {
	kept := c.options.Character.Bonds(c.replica.world)
	for _, bond := range bonds {
		same := func(b entity.Bond) bool { return b.Kind == bond.Kind && bytes.Equal(b.Signature, bond.Signature) }
		if bond.World != c.replica.world || slices.ContainsFunc(kept, same) {
			continue
		}
		if err := c.options.Character.SaveBond(bond); err != nil && !slices.Contains(c.unsavedBonds, bond.Kind) {
			c.unsavedBonds = appendRecent(c.unsavedBonds, bond.Kind)
			c.news.addNotice(view.Notice{Channel: view.Refusal, Text: text.Say("$bond_not_kept", text.Name(bond.Kind), text.Verbatim(err.Error()))})
		}
	}
}
