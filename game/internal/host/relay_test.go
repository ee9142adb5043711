package host

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"time"

	"hearthbond/game/internal/wire"
)

// The bad link: 150 ms there and back on average, and 5% loss each way.
const (
	oneWay = 75 * time.Millisecond
	jitter = 45 * time.Millisecond // either way, so that datagrams overtake each other
	loss   = 0.05
)

// relay is one direction of a bad link, on the host's clock. It loses and
// reorders datagrams. A loss on the stream holds up all behind it for a round
// trip, as a retransmission would.
type relay struct {
	from, to  *wire.Conn
	dice      *rand.Rand
	flying    []flight
	streamDue time.Time
}

type flight struct {
	due    time.Time
	packet wire.Packet
}

// dialBadly connects through a pair of relays.
func (h *testHost) dialBadly() *wire.Conn {
	client, near := wire.Pipe()
	far := h.Connect(false)
	dice := rand.New(rand.NewPCG(uint64(len(h.relays)), 1))
	h.relays = append(h.relays, &relay{from: near, to: far, dice: dice}, &relay{from: far, to: near, dice: dice})
	return client
}

func (h *testHost) pumpRelays() {
	for _, r := range h.relays {
		r.launch(h.now)
		r.land(h.now)
	}
}

func (r *relay) launch(now time.Time) {
	packets, _ := r.from.Receive()
	for _, packet := range packets {
		packet.Bytes = bytes.Clone(packet.Bytes)
		due, lost := now.Add(oneWay-jitter+time.Duration(r.dice.Int64N(int64(2*jitter)))), r.dice.Float64() < loss
		if packet.Ordered {
			if lost {
				due = due.Add(2 * oneWay)
			}
			if due.After(r.streamDue) {
				r.streamDue = due
			}
			r.flying = append(r.flying, flight{r.streamDue, packet})
		} else if !lost {
			r.flying = append(r.flying, flight{due, packet})
		}
	}
	slices.SortStableFunc(r.flying, func(a, b flight) int { return a.due.Compare(b.due) })
}

func (r *relay) land(now time.Time) {
	for ; len(r.flying) > 0 && !r.flying[0].due.After(now); r.flying = r.flying[1:] {
		switch packet := r.flying[0].packet; {
		case !packet.Datagram:
			r.to.Send(packet.Bytes)
		case packet.Ordered:
			r.to.SendOrdered(packet.Bytes)
		default:
			r.to.SendDatagram(packet.Bytes)
		}
	}
}
