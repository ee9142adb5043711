package relay

import (
	"bytes"
	"errors"
	"net"
	"net/netip"
	"sync"
	"time"
)

// tunnelBacklog is how many packets may wait to be read. More are lost, as at any socket.
const tunnelBacklog = 256

// Tunnel is a [net.PacketConn] whose packets pass through a relay. Its addresses are the friends'
// own, as the relay sees them. It has no deadlines: closing it ends a read.
type Tunnel struct {
	send    func(frame []byte)
	arrived chan arrival
	closed  chan struct{}
	once    sync.Once
}

type arrival struct {
	from   netip.AddrPort
	packet []byte
}

func newTunnel(send func(frame []byte)) *Tunnel {
	return &Tunnel{send: send, arrived: make(chan arrival, tunnelBacklog), closed: make(chan struct{})}
}

func (t *Tunnel) deliver(from netip.AddrPort, packet []byte) {
	select {
	case t.arrived <- arrival{from, bytes.Clone(packet)}:
	default:
	}
}

// ReadFrom waits for a friend's packet.
func (t *Tunnel) ReadFrom(packet []byte) (int, net.Addr, error) {
	select {
	case a := <-t.arrived:
		return copy(packet, a.packet), net.UDPAddrFromAddrPort(a.from), nil
	case <-t.closed:
		return 0, nil, net.ErrClosed
	}
}

// WriteTo sends a packet to an address that ReadFrom gave.
func (t *Tunnel) WriteTo(packet []byte, to net.Addr) (int, error) {
	t.send(appendFrame(make([]byte, 0, frameHeader+len(packet)), to.(*net.UDPAddr).AddrPort(), packet))
	return len(packet), nil
}

// Close ends every read.
func (t *Tunnel) Close() error {
	t.once.Do(func() { close(t.closed) })
	return nil
}

// LocalAddr returns the unspecified address.
func (t *Tunnel) LocalAddr() net.Addr { return &net.UDPAddr{} }

// SetDeadline is not supported.
func (t *Tunnel) SetDeadline(time.Time) error { return errors.ErrUnsupported }

// SetReadDeadline is not supported.
func (t *Tunnel) SetReadDeadline(time.Time) error { return errors.ErrUnsupported }

// SetWriteDeadline is not supported.
func (t *Tunnel) SetWriteDeadline(time.Time) error { return errors.ErrUnsupported }
