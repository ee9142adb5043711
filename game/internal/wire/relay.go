package wire

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"time"

	"github.com/quic-go/quic-go"

	"hearthbond/game/internal/relay"
	"hearthbond/gameplay/entity"
)

// punchTime is how long a path through both NATs has to itself, before the relay is asked to forward.
const punchTime = 1500 * time.Millisecond

// reachByRelay has a relay introduce a host, and shakes hands directly if it can, and through the relay if not.
func reachByRelay(ctx context.Context, lookup lookupFunc, address string, host entity.Fingerprint, known func(entity.Identity) bool) attempt {
	address = WithPort(address, relay.DefaultPort)
	relays, failure := resolve(ctx, lookup, address)
	if failure.IsSet() {
		return attempt{failure: failure}
	}
	return firstToAnswer(ctx, attemptDelay, eachOf(relays, func(ctx context.Context, at netip.AddrPort) attempt {
		return onOwnSocket(address, at, func(transport *quic.Transport) attempt {
			remotes := []netip.AddrPort{at}
			switch outside, err := relay.Introduce(ctx, transport, at, host); {
			case err != nil:
				return attempt{failure: DisconnectReason{NotAtRelay, address}}
			case outside.IsValid() && outside.Addr().Is4() == at.Addr().Is4():
				remotes = []netip.AddrPort{outside, at}
			}
			return firstToAnswer(ctx, punchTime, eachOf(remotes, func(ctx context.Context, remote netip.AddrPort) attempt {
				return handshake(ctx, transport, address, remote, known)
			}))
		})
	}))
}

// resolveRelay is a [relay.Resolver].
func resolveRelay(ctx context.Context, address string) ([]netip.AddrPort, error) {
	relays, failure := resolve(ctx, net.DefaultResolver.LookupNetIP, WithPort(address, relay.DefaultPort))
	if failure.IsSet() {
		return nil, errors.New(failure.String())
	}
	return relays, nil
}

// UseRelay registers with a relay in place of any other, or with the zero account, with none.
// It does not wait. On another goroutine it reports nil on being registered, and the cause of each failure.
// One goroutine at a time may call it or Close.
func (l *Listener) UseRelay(account relay.Account, report func(error)) {
	if l.forwarded == nil && account.Address != "" {
		l.forwarded = newTransport(l.relay.Tunnel())
		if err := l.acceptOn(l.forwarded, true); err != nil {
			go report(err)
			return
		}
	}
	l.relay.Use(account, report)
}
