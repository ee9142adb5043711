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

// bridgeInterval is how often a bridge passes on what has come: three times a tick.
const bridgeInterval = harness.TickLength / 3

// bridge carries many pipes between two processes, over one stream each way.
// Each process has a bridge, with its ends of the pipes in the same order.
type bridge struct {
	mu    sync.Mutex // a Conn belongs to one goroutine at a time
	conns []*wire.Conn
}

// A frame is the number of a pipe in two bytes, a byte of these bits, and a length in
// four bytes, followed by that much.
const (
	datagramBit byte = 1 << iota
	orderedBit

	frameHeader = 2 + 1 + 4
)

// run returns when the stream from the other process has ended.
func (b *bridge) run(from io.Reader, to io.Writer) {
	ended := make(chan struct{})
	defer close(ended)
	go b.forward(to, ended)
	b.deliver(bufio.NewReaderSize(from, 64<<10))
}

func (b *bridge) forward(to io.Writer, ended <-chan struct{}) {
	var frames []byte
	for ticks := time.Tick(bridgeInterval); len(b.conns) > 0; {
		select {
		case <-ended:
			return
		case <-ticks:
		}
		if frames = b.collect(frames[:0]); len(frames) > 0 {
			_, _ = to.Write(frames) // if the other process is gone, deliver finds out
		}
	}
}

func (b *bridge) collect(frames []byte) []byte {
	b.mu.Lock()
	defer b.mu.Unlock()
	for number, conn := range b.conns {
		packets, _ := conn.Receive()
		for _, packet := range packets {
			var how byte
			if packet.Datagram {
				how |= datagramBit
			}
			if packet.Ordered {
				how |= orderedBit
			}
			frames = append(binary.BigEndian.AppendUint16(frames, uint16(number)), how)
			frames = append(binary.BigEndian.AppendUint32(frames, uint32(len(packet.Bytes))), packet.Bytes...)
		}
	}
	return frames
}

func (b *bridge) deliver(from io.Reader) {
	var header [frameHeader]byte
	var body []byte
	for {
		if _, err := io.ReadFull(from, header[:]); err != nil {
			return
		}
		number, size := int(binary.BigEndian.Uint16(header[:])), int(binary.BigEndian.Uint32(header[3:]))
		if number >= len(b.conns) {
			return
		}
		body = slices.Grow(body[:0], size)[:size]
		if _, err := io.ReadFull(from, body); err != nil {
			return
		}
		b.mu.Lock()
		b.conns[number].SendPacket(wire.Packet{Bytes: body, Datagram: header[2]&datagramBit != 0, Ordered: header[2]&orderedBit != 0})
		b.mu.Unlock()
	}
}
