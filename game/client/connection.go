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
	c.conn, c.replica = c.options.Dial(), newReplica(c.options.Content)
	c.conn.Send(wire.Encode(wire.Hello{Version: wire.Version()}))
}

// handleDisconnect decides what follows the end of a connection.
func (c *Client) handleDisconnect(reason wire.DisconnectReason) {
	now := c.options.Clock()
	if c.state == Playing {
		c.retry = retry{next: now, last: now.Add(retryFor)}
	}
	c.reason = reason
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

func (c *Client) receive(packet wire.Packet) error {
	if packet.Datagram {
		return c.replica.snapshot(packet)
	}
	message, err := wire.DecodeFromHost(packet.Bytes)
	if err != nil {
		return err
	}
	switch m := message.(type) {
	case wire.Challenge:
		c.login(m)
	case wire.Rules:
		c.rules = rules.Set(m)
	case wire.Notice:
		c.news.addNotice(view.Notice(m))
	case wire.Cue:
		c.news.Cues = appendRecent(c.news.Cues, cue.Cue(m))
	case wire.Trace:
		c.news.Trace = new(townportal.Trace(m))
	case wire.Self:
		c.saveBonds(m.Bonds)
	}
	c.replica.apply(message)
	return nil
}

func (c *Client) login(challenge wire.Challenge) {
	character := c.options.Character
	c.conn.Send(wire.Encode(wire.Login{
		Identity: character.Identity(),
		Proof:    character.Sign(challenge.Statement(c.conn.HostKey())),
		Name:     character.Name(),
		Looks:    character.Looks(),
		Bonds:    character.Bonds(challenge.World),
		Password: c.options.Password,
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
