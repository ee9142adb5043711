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

	"hearthbond/gameplay/entity"
)

// closeTimeout is how long a closing end waits for its reason to be heard.
const closeTimeout = 2 * time.Second

// packetHeaders is the bytes that UDP and IPv4 add to a packet.
const packetHeaders = 8 + 20

// link is the part of a Conn that QUIC needs and a pipe does not.
type link struct {
	remote    netip.Addr // set by a listener
	forwarded bool       // and so is this
	hostKey   atomic.Pointer[entity.Identity]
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
		in:         newFrameQueue(in, keptForReader),
		out:        newFrameQueue(out, keptForWriter),
		closeState: newCloseState(),
		link:       &link{pong: make(chan struct{}, 1), done: make(chan struct{})},
	}
}

// run moves frames between the Conn's queues and a QUIC connection, until
// either ends.
func (c *Conn) run(session *quic.Conn, stream *quic.Stream) {
	var pumps sync.WaitGroup
	pumps.Go(func() { c.writeFrames(session, stream) })
	pumps.Go(func() { c.readDatagrams(session) })
	pumps.Go(func() {
		reason, theirs := c.readFrames(bufio.NewReader(stream))
		c.Close(reason)
		if theirs {
			closeSession(session, reason)
		}
	})

	<-c.closeState.closed
	select {
	case <-session.Context().Done():
	case <-time.After(closeTimeout):
		closeSession(session, c.DisconnectReason())
	}
	pumps.Wait()
}

// closeSession repeats the reason in QUIC's own closing packet, which gets past a
// stream that is stuck.
func closeSession(session *quic.Conn, reason DisconnectReason) {
	_ = session.CloseWithError(quic.ApplicationErrorCode(reason.Code), reason.Detail) // it never fails
}

func (c *Conn) writeFrames(session *quic.Conn, stream *quic.Stream) {
	var frames batch
	datagrams := newDatagramSender(session)
	for {
		select {
		case <-c.out.filled:
		case <-datagrams.ready():
		case <-c.closeState.closed:
		}
		reason := c.DisconnectReason()
		frames = c.out.take(frames)
		if reason.IsSet() {
			last := appendFrame(frames.stream, frameClose, append([]byte{byte(reason.Code)}, reason.Detail...))
			_, _ = stream.Write(last) // if it fails, run closes the session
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
func (c *Conn) readFrames(stream io.Reader) (reason DisconnectReason, theirs bool) {
	var header [headerSize]byte
	var body []byte
	for {
		if _, err := io.ReadFull(stream, header[:]); err != nil {
			return reasonFor(err), true
		}
		kind, size := readHeader(header[:])
		if size > c.in.message {
			return DisconnectReason{Code: Oversize}, false
		}
		body = slices.Grow(body[:0], size)[:size]
		if _, err := io.ReadFull(stream, body); err != nil {
			return reasonFor(err), true
		}
		if kind == frameClose && size > 0 {
			return remoteReason(DisconnectCode(body[0]), string(body[1:])), true
		}
		if fault := c.deliver(kind, body); fault != 0 {
			return DisconnectReason{Code: fault}, false
		}
	}
}

func (c *Conn) deliver(kind frameType, body []byte) DisconnectCode {
	switch kind {
	case frameMessage, frameOrdered:
		return c.in.put(kind, body)
	case frameDatagram:
		c.in.putDatagram(body)
	case framePing:
		return c.out.put(framePong, nil)
	case framePong:
		signal(c.link.pong)
	default:
		return Malformed
	}
	return 0
}

func reasonFor(err error) DisconnectReason {
	if closed, ok := errors.AsType[*quic.ApplicationError](err); ok {
		return remoteReason(DisconnectCode(closed.ErrorCode), closed.ErrorMessage)
	}
	return remoteReason(Dropped, err.Error())
}
