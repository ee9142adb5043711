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

// attemptDelay is the head start that each of a host's addresses has over the next, as in RFC 8305.
const attemptDelay = 250 * time.Millisecond

// Dial connects to a host over QUIC. It returns at once: what is sent waits for
// the handshake, and a failure ends the Conn with its cause.
func Dial(address string, trust Trust) *Conn {
	return dialWith(net.DefaultResolver.LookupNetIP, address, trust)
}

func dialWith(lookup lookupFunc, address string, trust Trust) *Conn {
	return connect(func(ctx context.Context) attempt {
		a := reach(ctx, lookup, address, func(entity.Identity) bool { return true })
		if a.failure.IsSet() {
			return a
		}
		if err := trust(fullAddress(address), a.key); err != nil {
			a.close()
			return attempt{failure: DisconnectReason{Untrusted, err.Error()}}
		}
		return a
	})
}

// DialKnown is Dial for a host whose key is known beforehand, and that may be at any of some addresses,
// or behind a relay, if that is not empty. It tries them together, the relay last. No handshake is
// finished with a machine that has another key.
func DialKnown(host entity.Fingerprint, addresses []string, relay string) *Conn {
	lookup := net.DefaultResolver.LookupNetIP
	known := func(key entity.Identity) bool { return key.Fingerprint() == host }
	ways := eachOf(addresses, func(ctx context.Context, address string) attempt { return reach(ctx, lookup, address, known) })
	if relay != "" {
		ways = append(ways, func(ctx context.Context) attempt { return reachByRelay(ctx, lookup, relay, host, known) })
	}
	return connect(func(ctx context.Context) attempt { return firstToAnswer(ctx, attemptDelay, ways) })
}

// connect returns a Conn that runs on the session that find brings.
func connect(find way) *Conn {
	c := newLinkedConn(toClient, toHost)
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		<-c.closeState.closed
		cancel()
	}()
	go func() {
		defer close(c.link.done)
		c.Close(c.runOn(find(ctx)))
		<-ctx.Done()
	}()
	return c
}

// runOn runs a connection, and returns why it ended.
func (c *Conn) runOn(a attempt) DisconnectReason {
	if a.failure.IsSet() {
		return a.failure
	}
	defer a.close()
	c.link.hostKey.Store(&a.key)
	stream, err := a.session.OpenStream()
	if err != nil {
		return reasonFor(err)
	}
	c.run(a.session, stream)
	return c.DisconnectReason()
}

// reach shakes hands with whichever of an address's machines answers first.
func reach(ctx context.Context, lookup lookupFunc, address string, known func(entity.Identity) bool) attempt {
	remotes, failure := resolve(ctx, lookup, address)
	if failure.IsSet() {
		return attempt{failure: failure}
	}
	return firstToAnswer(ctx, attemptDelay, eachOf(remotes, func(ctx context.Context, remote netip.AddrPort) attempt {
		return onOwnSocket(fullAddress(address), remote, func(transport *quic.Transport) attempt {
			return handshake(ctx, transport, fullAddress(address), remote, known)
		})
	}))
}

// onOwnSocket makes an attempt from a new socket, which lasts as long as the session does. The name is the remote's, for the player.
func onOwnSocket(name string, remote netip.AddrPort, try func(*quic.Transport) attempt) attempt {
	socket, err := socketToward(net.UDPAddrFromAddrPort(remote))
	if err != nil {
		return attempt{failure: handshakeFailure(name, err)}
	}
	transport := newTransport(socket)
	a := try(transport)
	if a.transport = transport; a.session == nil {
		a.close()
	}
	return a
}

// handshakeFailure tells a packet that this machine could not send from one that nothing answered.
func handshakeFailure(address string, err error) DisconnectReason {
	if errors.Is(err, errOtherHost) {
		return DisconnectReason{OtherHost, address}
	}
	// quic-go passes on a failed send as an internal error, with the system's words alone.
	if failure, ok := errors.AsType[*quic.TransportError](err); ok && !failure.Remote && failure.ErrorCode == quic.InternalError {
		return DisconnectReason{NoRoute, fmt.Sprintf("%s (%s)", address, failure.ErrorMessage)}
	}
	if _, noSocket := errors.AsType[*net.OpError](err); noSocket {
		return DisconnectReason{NoRoute, fmt.Sprintf("%s (%v)", address, err)}
	}
	return DisconnectReason{Unreachable, address}
}

var errOtherHost = errors.New("the host has another key")

func handshake(ctx context.Context, transport *quic.Transport, name string, remote netip.AddrPort, known func(entity.Identity) bool) attempt {
	// No authority vouches for a host. TLS proves that it holds its key, and the caller judges the key.
	secure := &tls.Config{InsecureSkipVerify: true, NextProtos: []string{alpn}, VerifyConnection: func(state tls.ConnectionState) error {
		if key, ok := keyOf(state); !ok || !known(key) {
			return errOtherHost
		}
		return nil
	}}
	session, err := transport.Dial(ctx, net.UDPAddrFromAddrPort(remote), secure, quicConfig(toClient))
	if err != nil {
		return attempt{failure: handshakeFailure(name, err)}
	}
	key, _ := keyOf(session.ConnectionState().TLS)
	return attempt{session: session, key: key}
}

func keyOf(state tls.ConnectionState) (entity.Identity, bool) {
	if public, ok := state.PeerCertificates[0].PublicKey.(ed25519.PublicKey); ok {
		return entity.Identity(public), true
	}
	return entity.Identity{}, false
}
