package wire

import (
	"encoding/binary"
	"sync"
)

// frameType is the first byte of a frame. Three bytes of length follow it.
type frameType uint8

const (
	frameMessage  frameType = iota
	frameOrdered            // a datagram that keeps its place among the messages
	frameDatagram           // on a stream, the copy of a datagram that Flush sends
	frameClose
	framePing // answered by framePong once all before it has been delivered
	framePong
)

const headerSize = 4

func appendFrame(dst []byte, l frameType, body []byte) []byte {
	return append(binary.BigEndian.AppendUint32(dst, uint32(l)<<24|uint32(len(body))), body...)
}

func readHeader(header []byte) (l frameType, size int) {
	return frameType(header[0]), int(binary.BigEndian.Uint32(header) & (1<<24 - 1))
}

// cutFrame splits the first frame from frames that this package has written.
func cutFrame(frames []byte) (l frameType, body, rest []byte) {
	l, size := readHeader(frames)
	return l, frames[headerSize : headerSize+size], frames[headerSize+size:]
}

// bounds are the limits on one direction of a connection.
type bounds struct {
	message, backlog int
	overflow         DisconnectCode
}

var (
	toHost   = bounds{maxClientMessage, maxClientBacklog, Flooding}
	toClient = bounds{maxHostMessage, maxHostBacklog, TooSlow}
)

// A reader is kept the last few datagrams. A writer is kept the newest alone,
// which makes the others needless.
const (
	keptForReader = 8
	keptForWriter = 1
)

// frameQueue holds frames on their way in one direction. Neither side ever waits
// for the other, and it allocates nothing once its buffers have grown.
type frameQueue struct {
	bounds
	keep int
	// filled holds a token whenever there may be something to take.
	filled chan struct{}

	mu        sync.Mutex
	stream    []byte
	datagrams []byte
	count     int // of datagrams
	corked    bool
}

func newFrameQueue(b bounds, keep int) *frameQueue {
	return &frameQueue{bounds: b, keep: keep, filled: make(chan struct{}, 1)}
}

// put adds a frame to the stream, or returns the limit that forbids it.
func (m *frameQueue) put(l frameType, body []byte) DisconnectCode {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case len(body) > m.message:
		return Oversize
	case len(m.stream)+len(body) > m.backlog:
		return m.overflow
	}
	m.stream = appendFrame(m.stream, l, body)
	m.wake()
	return 0
}

// putDatagram adds a datagram, pushing out the oldest if need be. One that is
// too large is lost, as it would be on a network.
func (m *frameQueue) putDatagram(body []byte) {
	if len(body) > maxDatagram {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.count == m.keep {
		_, _, rest := cutFrame(m.datagrams)
		m.datagrams = append(m.datagrams[:0], rest...)
		m.count--
	}
	m.datagrams = appendFrame(m.datagrams, frameDatagram, body)
	m.count++
	m.wake()
}

func (m *frameQueue) wake() {
	if !m.corked && len(m.stream)+len(m.datagrams) > 0 {
		signal(m.filled)
	}
}

func (m *frameQueue) cork(corked bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.corked = corked
	m.wake()
}

// batch is the frames that were taken from a queue at one time.
type batch struct{ stream, datagrams []byte }

// take empties the queue, in exchange for the buffers of a spent batch.
func (m *frameQueue) take(spent batch) batch {
	const worthKeeping = 32 << 10 // a burst must not pin its memory for good
	if cap(spent.stream) > worthKeeping {
		spent.stream = nil
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	taken := batch{m.stream, m.datagrams}
	m.stream, m.datagrams, m.count = spent.stream[:0], spent.datagrams[:0], 0
	return taken
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
