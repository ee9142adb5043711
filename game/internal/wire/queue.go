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

func appendFrame(dst []byte, kind frameType, body []byte) []byte {
	return append(binary.BigEndian.AppendUint32(dst, uint32(kind)<<24|uint32(len(body))), body...)
}

func readHeader(header []byte) (kind frameType, size int) {
	return frameType(header[0]), int(binary.BigEndian.Uint32(header) & (1<<24 - 1))
}

// cutFrame splits the first frame from frames that this package has written.
func cutFrame(frames []byte) (kind frameType, body, rest []byte) {
	kind, size := readHeader(frames)
	return kind, frames[headerSize : headerSize+size], frames[headerSize+size:]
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
func (q *frameQueue) put(kind frameType, body []byte) DisconnectCode {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case len(body) > q.message:
		return Oversize
	case len(q.stream)+len(body) > q.backlog:
		return q.overflow
	}
	q.stream = appendFrame(q.stream, kind, body)
	q.wake()
	return 0
}

// putDatagram adds a datagram, pushing out the oldest if need be. One that is
// too large is lost, as it would be on a network.
func (q *frameQueue) putDatagram(body []byte) {
	if len(body) > maxDatagram {
		return
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.count == q.keep {
		_, _, rest := cutFrame(q.datagrams)
		q.datagrams = append(q.datagrams[:0], rest...)
		q.count--
	}
	q.datagrams = appendFrame(q.datagrams, frameDatagram, body)
	q.count++
	q.wake()
}

func (q *frameQueue) wake() {
	if !q.corked && len(q.stream)+len(q.datagrams) > 0 {
		signal(q.filled)
	}
}

func (q *frameQueue) cork(corked bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.corked = corked
	q.wake()
}

// batch is the frames that were taken from a queue at one time.
type batch struct{ stream, datagrams []byte }

// take empties the queue, in exchange for the buffers of a spent batch.
func (q *frameQueue) take(spent batch) batch {
	const worthKeeping = 32 << 10 // a burst must not pin its memory for good
	if cap(spent.stream) > worthKeeping {
		spent.stream = nil
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	taken := batch{q.stream, q.datagrams}
	q.stream, q.datagrams, q.count = spent.stream[:0], spent.datagrams[:0], 0
	return taken
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
