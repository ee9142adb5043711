package host

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"slices"
	"testing"
	"time"

	"hearthbond/game/client"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// poorPath passes UDP between one client and a host on loopback, late, and loses a share of it each way.
func poorPath(tb testing.TB, host string, roundTrip time.Duration, loss float64) (address string) {
	socket, hostAt := must(wire.OpenPort("127.0.0.1:0")), netip.MustParseAddrPort(host)
	tb.Cleanup(func() { socket.Close() })
	go func() {
		var clientAt netip.AddrPort
		rng, buffer := rand.New(rand.NewPCG(1, 1)), make([]byte, 2048)
		for {
			size, from, err := socket.ReadFromUDPAddrPort(buffer)
			if err != nil {
				return
			}
			to, packet := clientAt, bytes.Clone(buffer[:size])
			if from != hostAt {
				to, clientAt = hostAt, from
			}
			if rng.Float64() >= loss {
				time.AfterFunc(roundTrip/2, func() { _, _ = socket.WriteToUDPAddrPort(packet, to) })
			}
		}
	}()
	return socket.LocalAddr().String()
}

// livePlayer plays on the real clock, and counts waits in ticks.
type livePlayer struct {
	*player
	ticker *time.Ticker
	// silences has, for each tick, the ticks since the last snapshot.
	silences []int
	// running is the ticks on which the stick was held, and stood those on which the body waited for the host all the same.
	running, stood int
}

func (p *livePlayer) tick() {
	<-p.ticker.C
	heard, was := p.View().Tick, p.View().Motion.Body.At
	p.Steer(p.move)
	if p.move != (intent.Move{}) {
		if p.running++; p.View().Motion.Body.At == was {
			p.stood++
		}
	}
	p.server.Step()
	p.server.poll()
	silence := 0
	if p.View().Tick == heard && len(p.silences) > 0 {
		silence = p.silences[len(p.silences)-1] + 1
	}
	p.silences = append(p.silences, silence)
}

func (p *livePlayer) ticksUntil(done func() bool) (ticks int) {
	for ; !done(); ticks++ {
		p.tick()
		p.server.expect(ticks < int(clock.Minute), "gave up waiting, having heard %q", p.notices)
		p.server.expect(p.State() != client.Gone && p.State() != client.Rejoining, "the link was lost: %v", p.DisconnectReason())
	}
	return ticks
}

// BenchmarkPoorLink plays over real QUIC, with a round trip of 300 ms, on an island with a herd. Each
// iteration is a far trip and ten seconds of pacing about. It reports what the player waits for.
func BenchmarkPoorLink(b *testing.B) {
	for _, loss := range []float64{0, 0.2} {
		b.Run(fmt.Sprint("loss=", loss), func(b *testing.B) {
			h := newTestHostIn(b, Creation{Seed: 1})
			h.listen()
			h.address = poorPath(b, h.address, 300*time.Millisecond, loss)
			p := &livePlayer{player: h.startJoin(newCharacter("Astrid"), h.options.Content, h.dial), ticker: time.NewTicker(tickLength)}
			defer p.ticker.Stop()
			joining := []int{p.ticksUntil(func() bool { return p.State() == client.Playing })}
			h.Appoint(p.Identity(), true)
			ask := func(line string) int {
				p.notices = nil
				p.Do(intent.Console{Line: line})
				return p.ticksUntil(func() bool { return len(p.notices) > 0 })
			}
			ask("devcommands")
			ask("god")
			var trips, answers, silences []int
			for start := p.at(); b.Loop(); {
				to, epoch := start.Add(physics.Heading(float64(len(trips))*2.4).Scale(150)), p.View().Motion.Epoch
				p.Do(intent.Console{Line: fmt.Sprintf("goto %.0f %.0f", to.X, to.Y)})
				trips = append(trips, p.ticksUntil(func() bool { return p.View().Motion.Epoch != epoch }))
				for i := range 8 {
					must(h.Editor().Place(world.Placement{Prefab: "Boar", At: p.at().Add(physics.Heading(float64(i)).Scale(4)), By: p.id()}))
				}
				p.silences = nil
				for leg := 0; len(p.silences) < int(10*clock.Second); leg++ {
					p.move = intent.Steer(physics.Heading(float64(leg)*2), 0, 0)
					asked := len(p.silences)
					answers = append(answers, ask("players"))
					p.ticksUntil(func() bool { return len(p.silences) > asked+int(clock.Second)/2 }) // within the limit on chat
				}
				p.move, silences = intent.Move{}, append(silences, p.silences...)
			}
			report := func(name string, waits []int, percentile int) {
				slices.Sort(waits)
				b.ReportMetric((time.Duration(waits[len(waits)*percentile/100]) * tickLength).Seconds(), fmt.Sprintf("s/%s-p%d", name, percentile))
			}
			report("join", joining, 50)
			report("trip", trips, 50)
			report("answer", answers, 50)
			report("answer", answers, 95)
			report("silence", silences, 95)
			report("silence", silences, 99)
			b.ReportMetric(100*float64(p.stood)/float64(p.running), "%stood")
			b.ReportMetric(float64(p.Stats().Received)/1000, "KB")
			b.ReportMetric(p.Stats().WorstCorrection, "m/correction")
		})
	}
}
