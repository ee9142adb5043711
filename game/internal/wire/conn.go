package wire

import (
	"net/netip"
	"sync"
	"time"

	"hearthbond/gameplay/entity"
)

// Conn is one end of a connection. Its methods only fill and empty queues, so
// none but Flush ever waits, whatever the network or the other end does. A
// queue that overflows ends the connection with a reason.
//
// A Conn belongs to one goroutine at a time, though any may call Close.
type Conn struct {
	in, out    *frameQueue
	closeState *closeState
	link       *link // nil on a pipe

	taken   batch
	packets []Packet
	traffic Traffic
}

// Traffic counts the bytes of messages and datagrams that one end has handled.
// QUIC, UDP and IP add about 60 to each packet.
type Traffic struct{ Sent, Received int64 }

// Packet is one thing that was received.
type Packet struct {
	Bytes []byte
	// Datagram tells an Input or a Snapshot from a Message.
	Datagram bool
	// Ordered is set on whatever came by the stream.
	Ordered bool
}

// Pipe returns the two ends of a connection within this process.
func Pipe() (client, host *Conn) {
	up, down, end := newFrameQueue(toHost, keptForReader), newFrameQueue(toClient, keptForReader), newCloseState()
	return &Conn{in: down, out: up, closeState: end}, &Conn{in: up, out: down, closeState: end}
}

// Send queues a message that Encode made. It keeps no hold on the bytes.
func (c *Conn) Send(message []byte) { c.send(frameMessage, message) }

// SendOrdered queues a datagram on the stream, where it cannot be lost, is
// not limited to one packet, and keeps its place among the messages.
func (c *Conn) SendOrdered(datagram []byte) { c.send(frameOrdered, datagram) }

func (c *Conn) send(kind frameType, body []byte) {
	if c.DisconnectReason().IsSet() {
		return
	}
	if kind == frameMessage || kind == frameOrdered { // Flush's own frames are no part of play
		c.traffic.Sent += int64(headerSize + len(body))
	}
	if c.link != nil {
		c.link.unflushed = true
	}
	if limit := c.out.put(kind, body); limit != 0 {
		c.Close(DisconnectReason{Code: limit})
	}
}

// SendDatagram queues a datagram, which may be lost, repeated or overtaken.
func (c *Conn) SendDatagram(datagram []byte) {
	if c.DisconnectReason().IsSet() {
		return
	}
	c.traffic.Sent += int64(len(datagram))
	if c.link != nil {
		c.link.unflushed, c.link.newest = true, append(c.link.newest[:0], datagram...)
	}
	c.out.putDatagram(datagram)
}

// SendPacket queues a packet from another connection, in the way that it came.
func (c *Conn) SendPacket(packet Packet) {
	switch {
	case !packet.Datagram:
		c.Send(packet.Bytes)
	case packet.Ordered:
		c.SendOrdered(packet.Bytes)
	default:
		c.SendDatagram(packet.Bytes)
	}
}

// Cork lets what is sent from now on wait for Uncork, or for Close. It then goes
// in fewer packets, and the network's work does not compete with the sender's.
func (c *Conn) Cork() { c.out.cork(true) }

// Uncork sends what has waited since Cork. Any goroutine may call it.
func (c *Conn) Uncork() { c.out.cork(false) }

// Receive returns what has arrived since the last call, the stream first. The
// packets are valid until the next call. If the reason is set, they are the last.
func (c *Conn) Receive() ([]Packet, DisconnectReason) {
	reason := c.DisconnectReason()
	c.taken, c.packets = c.in.take(c.taken), c.packets[:0]
	for _, frames := range [...][]byte{c.taken.stream, c.taken.datagrams} {
		c.traffic.Received += int64(len(frames))
		for len(frames) > 0 {
			kind, body, rest := cutFrame(frames)
			c.packets = append(c.packets, Packet{Bytes: body, Datagram: kind != frameMessage, Ordered: kind != frameDatagram})
			frames = rest
		}
	}
	return c.packets, reason
}

// Close ends the connection. The other end gets what was queued, and then the
// reason. Only the first reason counts.
func (c *Conn) Close(reason DisconnectReason) { c.closeState.close(reason) }

// DisconnectReason returns why the connection ended, or the zero DisconnectReason if it has not.
func (c *Conn) DisconnectReason() DisconnectReason {
	select {
	case <-c.closeState.closed:
		return c.closeState.reason
	default:
		return DisconnectReason{}
	}
}

// HostKey returns the key that the host proved in the QUIC handshake. It is
// zero on a pipe, and until something has been received.
func (c *Conn) HostKey() entity.Identity {
	if c.link != nil {
		if key := c.link.hostKey.Load(); key != nil {
			return *key
		}
	}
	return entity.Identity{}
}

// RemoteAddr returns, at a host's end, the address of the player's own network,
// which the handshake has proved, or the host's own relay vouches for. Bans and limits
// are held against it, so it is never the relay's. It is zero on a pipe.
func (c *Conn) RemoteAddr() netip.Addr {
	if c.link == nil {
		return netip.Addr{}
	}
	return c.link.remote
}

// Forwarded reports, at a host's end, whether the packets pass through a relay.
func (c *Conn) Forwarded() bool { return c.link != nil && c.link.forwarded }

// RoundTrip returns the link's smoothed round-trip time, which is zero on a pipe.
func (c *Conn) RoundTrip() time.Duration {
	if c.link == nil {
		return 0
	}
	return time.Duration(c.link.roundTrip.Load())
}

// Traffic returns the bytes handled so far.
func (c *Conn) Traffic() Traffic { return c.traffic }

// Carried returns the bytes that this end has put on the network, with QUIC's
// own packets and the headers of UDP and IPv4. On a pipe it is Traffic's Sent.
func (c *Conn) Carried() int64 {
	if c.link == nil {
		return c.traffic.Sent
	}
	return c.link.carried.Load()
}

// Flush waits until all that was sent on each connection is ready to be
// received at its other end, the newest datagram included even if the network
// lost it. For a connection that has ended, it waits until the other end has
// been told and nothing of it is left running. On a pipe, or with nothing sent
// since the last Flush, it returns at once.
func Flush(conns ...*Conn) {
	for _, c := range conns {
		if c.link != nil {
			c.ping()
		}
	}
	for _, c := range conns {
		if c.link != nil {
			c.awaitPong()
		}
	}
}

func (c *Conn) ping() {
	if len(c.link.newest) > 0 {
		c.send(frameDatagram, c.link.newest)
		c.link.newest = c.link.newest[:0]
	}
	if c.link.unflushed {
		c.send(framePing, nil)
	}
}

func (c *Conn) awaitPong() {
	if c.link.unflushed {
		c.link.unflushed = false
		select {
		case <-c.link.pong:
		case <-c.closeState.closed:
		}
	}
	if c.DisconnectReason().IsSet() {
		<-c.link.done
	}
}

// closeState holds why a connection ended.
type closeState struct {
	once   sync.Once
	closed chan struct{}
	reason DisconnectReason // set before closed is closed
}

func newCloseState() *closeState { return &closeState{closed: make(chan struct{})} }

func (e *closeState) close(reason DisconnectReason) {
	e.once.Do(func() {
		e.reason = DisconnectReason{max(reason.Code, Dropped), reason.Detail}
		close(e.closed)
	})
}
