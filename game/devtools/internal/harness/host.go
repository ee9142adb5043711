// Package harness runs real hosts and clients inside a tool's own process.
package harness

import (
	"errors"

	"hearthbond/game/internal/host"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/entity"
)

// Host is a host that its tool steps, and that clients reach by one transport.
type Host struct {
	*host.Host
	// Address is where it listens for QUIC. If it is empty, clients come by pipe.
	Address string
}

// OpenHost opens a world. With net, the host listens on loopback.
func OpenHost(options host.Options, net bool) (*Host, error) {
	h, err := host.Open(options)
	if err != nil {
		return nil, err
	}
	if !net {
		return &Host{Host: h}, nil
	}
	address, err := h.Listen("127.0.0.1:0")
	if err != nil {
		return nil, errors.Join(err, h.Close())
	}
	return &Host{h, address.String()}, nil
}

// Dial makes a client's connection, which carries no rights of its own.
func (h *Host) Dial() *wire.Conn {
	if h.Address == "" {
		return h.Connect(false)
	}
	return Dial(h.Address)
}

// Dial connects by QUIC, to a host with any key.
func Dial(address string) *wire.Conn { return wire.Dial(address, TrustAny) }

// TrustAny is the [wire.Trust] of tools: their characters have nothing to lose to an
// impostor, and one address serves many hosts in turn.
func TrustAny(string, entity.Identity) error { return nil }
