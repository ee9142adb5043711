package wire

import (
	"bufio"
	"errors"
	"io"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/quic-go/quic-go"

	"hearthbond/gameplay/core"
)

// linger is how long a closing end waits for its farewell to be heard.
const linger = 2 * time.Second

// packetHeaders is the bytes that UDP and IPv4 add to a packet.
const packetHeaders = 8 + 20

// link is the part of a Conn that QUIC needs and a pipe does not.
type link struct {
	remote    netip.Addr // set by a listener
	hostKey   atomic.Pointer[core.Identity]
	roundTrip atomic.Int64
	carried   atomic.Int64
	pong      chan struct{}
	done      chan struct{} // closed when the link's last goroutine ends

	// These two belong to the Conn's owner.
	unflushed bool
	newest    []byte // the last datagram since the last Flush
}

func newLinkedConn(in, out bounds) *Conn {
	return &Conn{
		in:     newMailbox(in, keptForReader),
		out:    newMailbox(out, keptForWriter),
		ending: newEnding(),
		link:   &link{pong: make(chan struct{}, 1), done: make(chan struct{})},
	}
}

// carry moves frames between the Conn's mailboxes and a QUIC connection, until
// either ends.
func (c *Conn) carry(session *quic.Conn, stream *quic.Stream) {
	var pumps sync.WaitGroup
	pumps.Go(func() { c.writeFrames(session, stream) })
	pumps.Go(func() { c.readDatagrams(session) })
	pumps.Go(func() {
		farewell, theirs := c.readFrames(bufio.NewReader(stream))
		c.Close(farewell)
		if theirs {
			hangUp(session, farewell)
		}
	})

	<-c.ending.said
	select {
	case <-session.Context().Done():
	case <-time.After(linger):
		hangUp(session, c.Farewell())
	}
	pumps.Wait()
}

// hangUp repeats the farewell in QUIC's own closing packet, which gets past a
// stream that is stuck.
func hangUp(session *quic.Conn, farewell Farewell) {
	_ = session.CloseWithError(quic.ApplicationErrorCode(farewell.Reason), farewell.Detail) // it never fails
}

func (c *Conn) writeFrames(session *quic.Conn, stream *quic.Stream) {
	var frames batch
	datagrams := newDatagramSender(session)
	for {
		select {
		case <-c.out.filled:
		case <-datagrams.ready():
		case <-c.ending.said:
		}
		farewell := c.Farewell()
		frames = c.out.take(frames)
		if farewell.Said() {
			last := appendFrame(frames.stream, laneFarewell, append([]byte{byte(farewell.Reason)}, farewell.Detail...))
			_, _ = stream.Write(last) // if it fails, carry hangs up
			return
		}
		if len(frames.datagrams) > 0 {
			datagrams.replace(frames.datagrams[headerSize:])
		}
		datagrams.sendIfReady()
		if len(frames.stream) > 0 {
			_, _ = stream.Write(frames.stream) // the reader meets any failure too, and knows its cause
		}
		stats := session.ConnectionStats()
		c.link.roundTrip.Store(int64(stats.SmoothedRTT))
		c.link.carried.Store(int64(stats.BytesSent + stats.PacketsSent*packetHeaders))
	}
}

func (c *Conn) readDatagrams(session *quic.Conn) {
	for {
		datagram, err := session.ReceiveDatagram(session.Context())
		if err != nil {
			return
		}
		c.in.putDatagram(datagram)
	}
}

// readFrames delivers a stream's frames until one must be the last. It returns
// why, and whether it was the other end that stopped.
func (c *Conn) readFrames(stream io.Reader) (farewell Farewell, theirs bool) {
	var header [headerSize]byte
	var body []byte
	for {
		if _, err := io.ReadFull(stream, header[:]); err != nil {
			return farewellIn(err), true
		}
		l, size := readHeader(header[:])
		if size > c.in.message {
			return Farewell{Reason: Oversize}, false
		}
		body = slices.Grow(body[:0], size)[:size]
		if _, err := io.ReadFull(stream, body); err != nil {
			return farewellIn(err), true
		}
		if l == laneFarewell && size > 0 {
			return heard(Reason(body[0]), string(body[1:])), true
		}
		if fault := c.deliver(l, body); fault != 0 {
			return Farewell{Reason: fault}, false
		}
	}
}

func (c *Conn) deliver(l lane, body []byte) Reason {
	switch l {
	case laneMessage, laneOrdered:
		return c.in.put(l, body)
	case laneDatagram:
		c.in.putDatagram(body)
	case lanePing:
		return c.out.put(lanePong, nil)
	case lanePong:
		signal(c.link.pong)
	default:
		return Malformed
	}
	return 0
}

func farewellIn(err error) Farewell {
	if closed, ok := errors.AsType[*quic.ApplicationError](err); ok {
		return heard(Reason(closed.ErrorCode), closed.ErrorMessage)
	}
	return heard(Dropped, err.Error())
}
