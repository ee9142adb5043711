package wire

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/quic-go/quic-go"
	"github.com/quic-go/quic-go/qlog"
	"github.com/quic-go/quic-go/qlogwriter"
)

// datagramSender gives quic-go one datagram at a time. On a stalled or slow
// path quic-go would queue 32 and deliver them late, where only the newest is
// of any use.
type datagramSender struct {
	session *quic.Conn
	tracker *datagramTracker
	waiting []byte
}

func newDatagramSender(session *quic.Conn) *datagramSender {
	return &datagramSender{session: session, tracker: session.QlogTrace().(*datagramTracker)}
}

// replace makes a datagram the next to go, in place of any that is waiting.
func (s *datagramSender) replace(datagram []byte) { s.waiting = append(s.waiting[:0], datagram...) }

// ready yields when a datagram is waiting and may be free to go.
func (s *datagramSender) ready() <-chan struct{} {
	if len(s.waiting) == 0 {
		return nil
	}
	return s.tracker.dequeued
}

func (s *datagramSender) sendIfReady() {
	if len(s.waiting) == 0 || !s.tracker.queued.CompareAndSwap(false, true) {
		return
	}
	if err := s.session.SendDatagram(s.waiting); err != nil { // it is lost, as any datagram may be
		s.tracker.queued.Store(false)
	}
	s.waiting = s.waiting[:0]
}

// datagramTracker notices when a datagram leaves quic-go's queue, which only a connection's trace tells.
type datagramTracker struct {
	queued   atomic.Bool
	dequeued chan struct{}
}

func newDatagramTracker(context.Context, bool, quic.ConnectionID) qlogwriter.Trace {
	return &datagramTracker{dequeued: make(chan struct{}, 1)}
}

func (t *datagramTracker) AddProducer() qlogwriter.Recorder { return t }

func (t *datagramTracker) Close() error { return nil }

func (t *datagramTracker) RecordEvent(event qlogwriter.Event) {
	if dequeuesDatagram(event) {
		t.queued.Store(false)
		signal(t.dequeued)
	}
}

func dequeuesDatagram(event qlogwriter.Event) bool {
	switch event := event.(type) {
	case qlog.PacketSent:
		return slices.ContainsFunc(event.Frames, func(frame qlog.Frame) bool {
			_, isDatagram := frame.Frame.(*qlog.DatagramFrame)
			return isDatagram
		})
	case qlog.DatagramDropped:
		return event.Direction == qlog.DirectionSending
	}
	return false
}
