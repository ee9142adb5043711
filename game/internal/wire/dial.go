package wire

import (
	"context"
	"crypto/ed25519"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"time"

	"github.com/quic-go/quic-go"

	"hearthbond/gameplay/entity"
)

// Trust decides whether the host at an address may have the key that it proved.
// It is called on another goroutine, before anything is sent to that host.
type Trust func(address string, key entity.Identity) error

// attemptDelay is the head start that each of a name's addresses has over the next, as in RFC 8305.
const attemptDelay = 250 * time.Millisecond

// Dial connects to a host over QUIC. It returns at once: what is sent waits for
// the handshake, and a failure ends the Conn with its cause.
func Dial(address string, trust Trust) *Conn {
	return dialWith(net.DefaultResolver.LookupNetIP, address, trust)
}

func dialWith(lookup lookupFunc, address string, trust Trust) *Conn {
	c := newLinkedConn(toClient, toHost)
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		<-c.closeState.closed
		cancel()
	}()
	go func() {
		defer close(c.link.done)
		c.Close(c.dial(ctx, lookup, address, trust))
		<-ctx.Done()
	}()
	return c
}

// dial runs a connection, and returns why it ended.
func (c *Conn) dial(ctx context.Context, lookup lookupFunc, address string, trust Trust) DisconnectReason {
	remotes, failure := resolve(ctx, lookup, address)
	if failure.IsSet() {
		return failure
	}
	address = fullAddress(address)
	first, err := firstToAnswer(ctx, remotes)
	if err != nil {
		return handshakeFailure(address, err)
	}
	defer first.close()
	if refusal := c.identify(first.session, address, trust); refusal.IsSet() {
		return refusal
	}
	stream, err := first.session.OpenStream()
	if err != nil {
		return reasonFor(err)
	}
	c.run(first.session, stream)
	return c.DisconnectReason()
}

// handshakeFailure tells a packet that this machine could not send from one that nothing answered.
func handshakeFailure(address string, err error) DisconnectReason {
	// quic-go passes on a failed send as an internal error, with the system's words alone.
	if failure, ok := errors.AsType[*quic.TransportError](err); ok && !failure.Remote && failure.ErrorCode == quic.InternalError {
		return DisconnectReason{NoRoute, fmt.Sprintf("%s (%s)", address, failure.ErrorMessage)}
	}
	if _, noSocket := errors.AsType[*net.OpError](err); noSocket {
		return DisconnectReason{NoRoute, fmt.Sprintf("%s (%v)", address, err)}
	}
	return DisconnectReason{Unreachable, address}
}

// attempt is a handshake with one address, on a socket of its own.
type attempt struct {
	session   *quic.Conn
	transport *quic.Transport
	err       error
}

func (a attempt) close() {
	if a.session != nil {
		closeSession(a.session, DisconnectReason{Code: Left})
	}
	a.transport.Close()
	a.transport.Conn.Close()
}

// firstToAnswer tries every address, and keeps the first whose handshake ends
// well. If there is none, it returns the error of the one that lasted longest.
func firstToAnswer(ctx context.Context, remotes []netip.AddrPort) (first attempt, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	attempts := make(chan attempt)
	for i, remote := range remotes {
		go func() { attempts <- handshake(ctx, remote, time.Duration(i)*attemptDelay) }()
	}
	for range remotes {
		switch a := <-attempts; {
		case a.err != nil:
			err = a.err
		case first.session != nil:
			a.close()
		default:
			first = a
			cancel()
		}
	}
	if first.session != nil {
		return first, nil
	}
	return first, err
}

func handshake(ctx context.Context, remote netip.AddrPort, delay time.Duration) attempt {
	select {
	case <-ctx.Done():
		return attempt{err: ctx.Err()}
	case <-time.After(delay):
	}
	address := net.UDPAddrFromAddrPort(remote)
	socket, err := socketToward(address)
	if err != nil {
		return attempt{err: err}
	}
	a := attempt{transport: newTransport(socket)}
	// No authority vouches for a host. TLS proves that it holds its key, and trust judges the key.
	secure := &tls.Config{InsecureSkipVerify: true, NextProtos: []string{alpn}}
	if a.session, a.err = a.transport.Dial(ctx, address, secure, quicConfig(toClient)); a.err != nil {
		a.close()
	}
	return a
}

func (c *Conn) identify(session *quic.Conn, address string, trust Trust) DisconnectReason {
	public, ok := session.ConnectionState().TLS.PeerCertificates[0].PublicKey.(ed25519.PublicKey)
	if !ok {
		return DisconnectReason{Code: Malformed}
	}
	key := entity.Identity(public)
	if err := trust(address, key); err != nil {
		return DisconnectReason{Untrusted, err.Error()}
	}
	c.link.hostKey.Store(&key)
	return DisconnectReason{}
}
