package bench

import (
	"bufio"
	"encoding/binary"
	"io"
	"slices"
	"sync"
	"time"

	"hearthbond/game/devtools/internal/harness"
	"hearthbond/game/internal/wire"
)

// relayInterval is how often a relay passes on what has come: three times a tick.
const relayInterval = harness.TickLength / 3

// relay carries many pipes between two processes, over one stream each way.
// Each process has a relay, with its ends of the pipes in the same order.
type relay struct {
	mu    sync.Mutex // a Conn belongs to one goroutine at a time
	conns []*wire.Conn
}

// A frame is the number of a pipe in two bytes, one of these, and a length in
// four bytes, followed by that much.
const (
	asMessage byte = iota
	asDatagram
	asOrdered

	frameHeader = 2 + 1 + 4
)

// run returns when the stream from the other process has ended.
func (r *relay) run(from io.Reader, to io.Writer) {
	ended := make(chan struct{})
	defer close(ended)
	go r.forward(to, ended)
	r.deliver(bufio.NewReaderSize(from, 64<<10))
}

func (r *relay) forward(to io.Writer, ended <-chan struct{}) {
	var frames []byte
	for ticks := time.Tick(relayInterval); len(r.conns) > 0; {
		select {
		case <-ended:
			return
		case <-ticks:
		}
		if frames = r.collect(frames[:0]); len(frames) > 0 {
			_, _ = to.Write(frames) // if the other process is gone, deliver finds out
		}
	}
}

func (r *relay) collect(frames []byte) []byte {
	r.mu.Lock()
	defer r.mu.Unlock()
	for number, conn := range r.conns {
		packets, _ := conn.Receive()
		for _, packet := range packets {
			how := asMessage
			if packet.Datagram && packet.Ordered {
				how = asOrdered
			} else if packet.Datagram {
				how = asDatagram
			}
			frames = append(binary.BigEndian.AppendUint16(frames, uint16(number)), how)
			frames = append(binary.BigEndian.AppendUint32(frames, uint32(len(packet.Bytes))), packet.Bytes...)
		}
	}
	return frames
}

func (r *relay) deliver(from io.Reader) {
	var header [frameHeader]byte
	var body []byte
	for {
		if _, err := io.ReadFull(from, header[:]); err != nil {
			return
		}
		number, size := int(binary.BigEndian.Uint16(header[:])), int(binary.BigEndian.Uint32(header[3:]))
		if number >= len(r.conns) {
			return
		}
		body = slices.Grow(body[:0], size)[:size]
		if _, err := io.ReadFull(from, body); err != nil {
			return
		}
		r.send(r.conns[number], header[2], body)
	}
}

func (r *relay) send(conn *wire.Conn, how byte, body []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch how {
	case asMessage:
		conn.Send(body)
	case asDatagram:
		conn.SendDatagram(body)
	case asOrdered:
		conn.SendOrdered(body)
	}
}
