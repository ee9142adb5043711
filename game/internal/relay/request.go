package relay

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"time"

	"github.com/pion/stun/v3"

	"hearthbond/gameplay/entity"
)

// A request is sent at this pace, so many times. Its challenges count, so a relay cannot keep one going.
const (
	askEvery = 400 * time.Millisecond
	maxAsks  = 12
)

// errSilent is all that a relay's refusal looks like, since it answers no stranger.
var errSilent = errors.New("the relay does not answer")

// Port is a socket that the game's QUIC runs on, as a quic.Transport is. NATs map each socket
// apart, so a relay must be asked from the one that will be used.
type Port interface {
	WriteTo(packet []byte, to net.Addr) (int, error)
	ReadNonQUICPacket(ctx context.Context, packet []byte) (int, net.Addr, error)
}

func send(port Port, packet []byte, to netip.AddrPort) {
	_, _ = port.WriteTo(packet, net.UDPAddrFromAddrPort(to)) // as good as lost on the way
}

// request asks until it has its answer. receive gives a relay's next message, or false once its context ends.
func request(ctx context.Context, m message, ask func(message), receive func(context.Context) (message, bool)) (message, error) {
	m.id = stun.NewTransactionID()
	await := func() (message, bool) {
		ctx, cancel := context.WithTimeout(ctx, askEvery)
		defer cancel()
		for {
			if answer, ok := receive(ctx); !ok || answer.id == m.id {
				return answer, ok
			}
		}
	}
	for range maxAsks {
		ask(m)
		switch answer, ok := await(); {
		case ctx.Err() != nil:
			return message{}, ctx.Err()
		case ok && answer.kind.Class == stun.ClassSuccessResponse:
			return answer, nil
		case ok:
			m.nonce = answer.nonce
		}
	}
	return message{}, errSilent
}

// Introduce asks a relay for a host. From then on it forwards the port's QUIC packets to that host.
// The result is the host's own outside address, or zero if that is none to try.
func Introduce(ctx context.Context, port Port, relay netip.AddrPort, host entity.Fingerprint) (netip.AddrPort, error) {
	packet := make([]byte, MaxPacket)
	answer, err := request(ctx, message{kind: introduce, host: host},
		func(m message) { send(port, m.encode(""), relay) },
		func(ctx context.Context) (message, bool) {
			size, _, err := port.ReadNonQUICPacket(ctx, packet)
			m, _ := decode(packet[:size], "")
			return m, err == nil
		})
	if err != nil || !credible(relay, answer.peer) {
		return netip.AddrPort{}, err
	}
	return answer.peer, nil
}

// credible reports whether a relay could have heard from an address. One that lies
// can then aim no packet at a group, at this machine, or into this network from outside it.
func credible(relay, peer netip.AddrPort) bool {
	near, far := relay.Addr(), peer.Addr()
	return far.IsGlobalUnicast() && (!far.IsPrivate() || near.IsPrivate() || near.IsLoopback()) || far.IsLoopback() && near.IsLoopback()
}
