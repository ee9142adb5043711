package relay

import (
	"context"
	"crypto/ed25519"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"hearthbond/gameplay/entity"
)

// renewEvery keeps the NAT's mapping open, and bounds how long a host is lost after its address changes.
const renewEvery = 5 * time.Second

// punch opens the host's NAT to a friend, whose game ignores it.
var punch = []byte{0}

// Account is a host's standing with a relay. The zero Account is that of a host with none.
type Account struct{ Address, Token string }

// Client is a host's side of a relay. None of its methods waits for the network, but Close.
type Client struct {
	port    Port
	key     ed25519.PrivateKey
	resolve Resolver
	tunnel  *Tunnel
	punches *rate.Limiter
	answers chan message
	current atomic.Pointer[contact]

	stop    context.CancelFunc
	running sync.WaitGroup
}

// Resolver returns the addresses of a relay, as a user has named it.
type Resolver func(ctx context.Context, address string) ([]netip.AddrPort, error)

// contact is the relay that is being asked. Packets from anywhere else are ignored.
type contact struct {
	address netip.AddrPort
	token   string
}

// NewClient returns a client that sends nothing until it has an account.
func NewClient(port Port, key ed25519.PrivateKey, resolve Resolver) *Client {
	c := &Client{port: port, key: key, resolve: resolve, punches: perSecond(requestsPerHost), answers: make(chan message, maxAsks), stop: func() {}}
	c.current.Store(&contact{})
	c.tunnel = newTunnel(func(frame []byte) {
		if relay := c.current.Load().address; relay.IsValid() {
			send(port, frame, relay)
		}
	})
	return c
}

// Tunnel returns the socket on which forwarded friends arrive.
func (c *Client) Tunnel() *Tunnel { return c.tunnel }

// Use registers with a relay, in place of any other. On a goroutine of its own, it reports nil whenever
// it has become registered, and the cause whenever it has failed to be. One goroutine at a time may call it or Close.
func (c *Client) Use(account Account, report func(error)) {
	c.stop()
	asked := &contact{}
	c.current.Store(asked)
	if account.Address != "" {
		ctx, stop := context.WithCancel(context.Background())
		c.stop = stop
		c.running.Go(func() { c.keepRegistered(ctx, account, asked, report) })
	}
}

// Close stops registering, and closes the tunnel. The relay forgets the host by itself.
func (c *Client) Close() {
	c.stop()
	c.running.Wait()
	c.tunnel.Close()
}

// Receive takes a packet that came to the port and is not QUIC.
func (c *Client) Receive(from netip.AddrPort, packet []byte) {
	relay := c.current.Load()
	if plain(from) != relay.address {
		return
	}
	if friend, inner, ok := cutFrame(packet); ok {
		c.tunnel.deliver(friend, inner)
		return
	}
	switch m, sealed := decode(packet, relay.token); {
	case !sealed:
	case m.kind != announceFriend:
		select {
		case c.answers <- m:
		default:
		}
	case credible(relay.address, m.peer) && c.punches.Allow():
		send(c.port, punch, m.peer)
	}
}

// keepRegistered stays with one of the relay's addresses while it answers, and otherwise looks them up again and takes the next.
func (c *Client) keepRegistered(ctx context.Context, account Account, asked *contact, report func(error)) {
	for turn := 0; ; turn++ {
		addresses, err := c.resolve(ctx, account.Address)
		if err == nil {
			next := &contact{plain(addresses[turn%len(addresses)]), account.Token}
			if !c.current.CompareAndSwap(asked, next) { // Use has moved on
				return
			}
			asked = next
			if err = c.register(ctx, next); err == nil {
				report(nil)
			}
			for err == nil && pause(ctx) {
				err = c.register(ctx, next)
			}
		}
		if ctx.Err() != nil {
			return
		}
		report(err)
		if !pause(ctx) {
			return
		}
	}
}

func (c *Client) register(ctx context.Context, relay *contact) error {
	_, err := request(ctx, message{kind: register, key: entity.Identity(c.key.Public().(ed25519.PublicKey))},
		func(m message) {
			copy(m.proof[:], ed25519.Sign(c.key, m.statement()))
			send(c.port, m.encode(relay.token), relay.address)
		},
		func(ctx context.Context) (message, bool) {
			select {
			case m := <-c.answers:
				return m, true
			case <-ctx.Done():
				return message{}, false
			}
		})
	return err
}

// pause reports whether it ran its time.
func pause(ctx context.Context) bool {
	select {
	case <-time.After(renewEvery):
		return true
	case <-ctx.Done():
		return false
	}
}
