// Package client is one player's side of a world: a replica of what is near
// them, the prediction of their own movement, and the way to ask for things.
// Windows, bots and scenarios all play through it.
package client

import (
	"errors"
	"time"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

// CharacterStore keeps a character between sessions.
type CharacterStore interface {
	Name() string
	Looks() entity.Looks
	Identity() entity.Identity
	// Sign signs with the identity's private key.
	Sign(statement []byte) []byte
	// Bonds returns the character's bonds in one world.
	Bonds(entity.WorldID) []entity.Bond
	// SaveBond saves a bond for good.
	SaveBond(entity.Bond) error
}

// Options say who joins, and where.
type Options struct {
	// Content is this machine's own. The view has the host's, once the client has joined.
	Content *content.Registry
	// Cache may be nil. A host's packs are then fetched for each session.
	Cache PackCache
	// Dial makes a connection without waiting for it, as wire.Dial and a host's
	// Connect do. It is called again for every attempt to rejoin.
	Dial      func() *wire.Conn
	Character CharacterStore
	Password  string
	// Clock spaces out the attempts to rejoin. Nil means the real clock.
	Clock func() time.Time
}

// State is how a client stands with its host.
type State uint8

// The states.
const (
	Joining   State = iota // the view is not whole yet
	Playing                // the view is live
	Rejoining              // the link dropped; the view is as it last was
	Gone                   // for good; Err says why
)

// Client is one player's session in one world. It starts no goroutine, only
// Flush and Close wait for the network, and it belongs to one goroutine at a time.
type Client struct {
	options Options
	conn    *wire.Conn
	state   State
	reason  wire.DisconnectReason
	retry   retry
	earlier wire.Traffic // of the connections before this one

	// content is what the client plays by: its own, until a host offers other packs.
	content   *content.Registry
	challenge wire.Challenge
	// mayOffer is set until a Manifest has come on the present connection.
	mayOffer bool
	download *download // nil unless one is under way

	view         view.View
	rules        rules.Set
	news         News
	unsavedBonds []entity.Prefab // bonds that could not be saved, of which the player was told
	replica      *replica
}

// New starts to join a world. Poll carries it on.
func New(options Options) *Client {
	if options.Clock == nil {
		options.Clock = time.Now
	}
	c := &Client{options: options, content: options.Content, rules: rules.Defaults()}
	c.dial()
	c.view = c.replica.view()
	return c
}

// Poll takes in whatever the host has sent. Call it at least once a tick.
func (c *Client) Poll() {
	if c.state == Gone {
		return
	}
	packets, reason := c.conn.Receive()
	for _, packet := range packets {
		if refusal := c.receive(packet); refusal.IsSet() {
			reason = refusal
			c.conn.Close(reason)
			break
		}
	}
	if c.replica.complete() {
		c.state, c.retry = Playing, retry{}
		c.replica.acknowledge(c.conn)
		c.replica.polled()
		c.view = c.replica.view()
	}
	if reason.IsSet() {
		c.handleDisconnect(reason)
	}
}

// Steer makes one tick's move, and predicts its result. Call it 30 times a
// second, with the zero Move if the player is idle.
func (c *Client) Steer(move intent.Move) {
	if c.state == Playing {
		c.replica.steer(move, c.conn)
		c.view = c.replica.view()
	}
}

// Do asks the host for something. The host looks at it after the moves made
// before it. A refusal comes as a notice.
func (c *Client) Do(intent intent.Intent) {
	refusal := wire.CheckIntent(intent)
	if c.state != Playing {
		refusal = text.Say("$refused_offline")
	}
	if !refusal.Empty() {
		c.news.addNotice(view.Notice{Channel: view.Refusal, Text: refusal})
		return
	}
	c.replica.commitMoves(c.conn)
	c.conn.Send(wire.Encode(wire.Request{Intent: intent}))
}

// Frame moves View.Actors on for a picture that is drawn so many seconds after
// the last, and alpha of the way from the last Steer to the next. A client that
// is not being drawn shows every actor where it was last known to be.
func (c *Client) Frame(seconds, alpha float64) {
	if c.state == Playing {
		c.replica.frame(seconds, alpha)
		c.view = c.replica.view()
	}
}

// State returns how the client stands, as of the last Poll.
func (c *Client) State() State { return c.state }

// DisconnectReason returns why the client is Gone or Rejoining.
func (c *Client) DisconnectReason() wire.DisconnectReason { return c.reason }

// Err says why the client is Gone, in a sentence for the player. It is nil
// until then, and after Close.
func (c *Client) Err() error {
	if c.state != Gone || c.reason.Code == wire.Left {
		return nil
	}
	return text.WithMessage(errors.New(c.options.Content.Text.Words(c.reason.Text())), c.reason.Text())
}

// View returns what the player knows. The pointer stays the same for the life
// of the client; what it leads to changes with Poll, Steer and Frame.
func (c *Client) View() *view.View { return &c.view }

// Rules returns the host's settings. The pointer stays the same too.
func (c *Client) Rules() *rules.Set { return &c.rules }

// Settled reports whether the host has answered for every move, so that
// View.Motion comes from the host and is no prediction.
func (c *Client) Settled() bool { return len(c.replica.own.pending) == 0 }

// Stats are measures of the link.
type Stats struct {
	wire.Traffic
	RoundTrip time.Duration
	// WorstCorrection is the farthest that the host has moved the player from
	// where they were predicted, in metres, since they last joined. Trips do not count.
	WorstCorrection float64
}

// Stats returns the measures so far.
func (c *Client) Stats() Stats {
	now := c.conn.Traffic()
	total := wire.Traffic{Sent: c.earlier.Sent + now.Sent, Received: c.earlier.Received + now.Received}
	return Stats{total, c.conn.RoundTrip(), c.replica.own.worstCorrection}
}

// Flush waits until all that the client has sent is there for the host's next
// step. It is for stepping a host and its clients by hand.
func (c *Client) Flush() { wire.Flush(c.conn) }

// Close leaves the world. It waits until the host has been told, or for two
// seconds if the host is silent.
func (c *Client) Close() {
	if c.state != Gone {
		c.state, c.reason = Gone, wire.DisconnectReason{Code: wire.Left}
	}
	c.conn.Close(c.reason)
	c.Flush()
}
