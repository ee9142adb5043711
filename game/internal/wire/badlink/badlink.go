// Package badlink puts a poor network between the two ends of a pipe, on a clock of the caller's.
package badlink

import (
	"bytes"
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"hearthbond/game/internal/wire"
)

// Quality is how a link treats each packet. The zero value is a perfect link.
type Quality struct {
	// A packet takes Delay, give or take Jitter, so that datagrams overtake each other.
	Delay, Jitter time.Duration
	// Loss is the chance that a datagram is lost. On the stream a loss holds up
	// all behind it for a round trip, as a retransmission would.
	Loss float64
}

// Link carries packets between a client and a host.
type Link struct {
	Quality
	rng      *rand.Rand
	up, down direction
}

// New returns a link to a host's pipe, and the client's end of it.
func New(host *wire.Conn, quality Quality, rng *rand.Rand) (*Link, *wire.Conn) {
	client, near := wire.Pipe()
	return &Link{quality, rng, direction{from: near, to: host}, direction{from: host, to: near}}, client
}

// Pump takes what either end has sent, and delivers what is due at a moment.
func (l *Link) Pump(now time.Duration) {
	l.launch(&l.up, now)
	l.launch(&l.down, now)
	l.up.land(now)
	l.down.land(now)
}

// Drain is Pump that delivers all that is on its way.
func (l *Link) Drain(now time.Duration) {
	for _, d := range [...]*direction{&l.up, &l.down} {
		l.launch(d, now)
		d.land(now + time.Hour)
		d.streamDue = now
	}
}

// Cut drops the link, with all that is on its way.
func (l *Link) Cut() {
	for _, d := range [...]*direction{&l.up, &l.down} {
		d.flying = nil
		d.to.Close(wire.DisconnectReason{Code: wire.Dropped})
	}
}

// direction is one half of a link.
type direction struct {
	from, to  *wire.Conn
	flying    []flight // by rising due
	streamDue time.Duration
	// ended is passed on once nothing is left to deliver.
	ended wire.DisconnectReason
}

type flight struct {
	due    time.Duration
	packet wire.Packet
}

func (l *Link) launch(d *direction, now time.Duration) {
	var packets []wire.Packet
	if packets, d.ended = d.from.Receive(); len(packets) == 0 {
		return
	}
	for _, packet := range packets {
		packet.Bytes = bytes.Clone(packet.Bytes)
		due, lost := now+l.Delay-l.Jitter+time.Duration(l.rng.Int64N(int64(2*l.Jitter+1))), l.rng.Float64() < l.Loss
		if packet.Ordered {
			if lost {
				due += 2 * l.Delay
			}
			d.streamDue = max(d.streamDue, due)
			d.flying = append(d.flying, flight{d.streamDue, packet})
		} else if !lost {
			d.flying = append(d.flying, flight{due, packet})
		}
	}
	slices.SortStableFunc(d.flying, func(a, b flight) int { return cmp.Compare(a.due, b.due) })
}

func (d *direction) land(now time.Duration) {
	landed := 0
	for ; landed < len(d.flying) && d.flying[landed].due <= now; landed++ {
		d.to.SendPacket(d.flying[landed].packet)
	}
	if d.flying = slices.Delete(d.flying, 0, landed); len(d.flying) == 0 && d.ended.IsSet() {
		d.to.Close(d.ended)
	}
}
