package wire

import (
	"context"
	"crypto/ed25519"
	"crypto/tls"
	"net"

	"github.com/quic-go/quic-go"

	"hearthbond/gameplay/core"
)

// Trust decides whether the host at an address may have the key that it proved.
// It is called on another goroutine, before anything is sent to that host.
type Trust func(address string, key core.Identity) error

// Dial connects to a host over QUIC. It returns at once: what is sent waits for
// the handshake, and a failure ends the Conn as Unreachable or Untrusted.
func Dial(address string, trust Trust) *Conn {
	c := newLinkedConn(toClient, toHost)
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		<-c.ending.said
		cancel()
	}()
	go func() {
		defer close(c.link.done)
		address := fullAddress(address)
		if err := c.dial(ctx, address, trust); err != nil {
			c.Close(Farewell{Unreachable, address})
		}
		<-ctx.Done()
	}()
	return c
}

func (c *Conn) dial(ctx context.Context, address string, trust Trust) error {
	remote, err := resolve(ctx, address)
	if err != nil {
		return err
	}
	socket, err := socketToward(remote)
	if err != nil {
		return err
	}
	defer socket.Close()
	transport := newTransport(socket)
	defer transport.Close()

	// No authority vouches for a host. TLS proves that it holds its key, and trust judges the key.
	secure := &tls.Config{InsecureSkipVerify: true, NextProtos: []string{application}}
	session, err := transport.Dial(ctx, remote, secure, quicConfig(toClient))
	if err != nil {
		return err
	}
	if refusal := c.identify(session, address, trust); refusal.Said() {
		c.Close(refusal)
		hangUp(session, Farewell{Reason: Left})
		return nil
	}
	stream, err := session.OpenStream()
	if err != nil {
		return err
	}
	c.carry(session, stream)
	return nil
}

func (c *Conn) identify(session *quic.Conn, address string, trust Trust) Farewell {
	public, ok := session.ConnectionState().TLS.PeerCertificates[0].PublicKey.(ed25519.PublicKey)
	if !ok {
		return Farewell{Reason: Malformed}
	}
	key := core.Identity(public)
	if err := trust(address, key); err != nil {
		return Farewell{Untrusted, err.Error()}
	}
	c.link.hostKey.Store(&key)
	return Farewell{}
}

// resolve prefers IPv4, which is what a forwarded port usually is. An address
// that names no machine means this one.
func resolve(ctx context.Context, address string) (*net.UDPAddr, error) {
	name, service, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	port, err := net.DefaultResolver.LookupPort(ctx, "udp", service)
	if err != nil {
		return nil, err
	}
	if name == "" || net.ParseIP(name).IsUnspecified() {
		return &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port}, nil
	}
	found, err := net.DefaultResolver.LookupIPAddr(ctx, name)
	if err != nil {
		return nil, err
	}
	best := found[0]
	for _, candidate := range found {
		if candidate.IP.To4() != nil {
			best = candidate
			break
		}
	}
	return &net.UDPAddr{IP: best.IP, Port: port, Zone: best.Zone}, nil
}
