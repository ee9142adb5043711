package host

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"hearthbond/game/client"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
)

// BenchmarkJoin is the real time from dialling a running host over QUIC to a whole view.
func BenchmarkJoin(b *testing.B) {
	h := newTestHostIn(b, Creation{Seed: 1})
	h.listen()
	go h.Run(b.Context())
	for b.Loop() {
		c := client.New(client.Options{Content: contenttest.Base(), Dial: h.dial, Character: newCharacter("Astrid")})
		for frame := time.Tick(time.Second / 60); c.State() == client.Joining; c.Poll() {
			<-frame
		}
		h.expect(c.State() == client.Playing, "%v", c.Err())
		c.Close()
	}
}

const party = 5

// gather brings in parties of five, so far apart, each among its share of the creatures.
func (h *testHost) gather(players, creatures int, apart float64) {
	h.set("server.Server.MaxPlayers", fmt.Sprint(players))
	parties := (players + party - 1) / party
	for i := range players {
		camp := physics.V(float64(i/party%6)-2.5, float64(i/party/6)-2.5).Scale(apart)
		p := h.admin(fmt.Sprint("Viking ", i))
		p.Do(intent.Console{Line: "god"})
		p.Do(intent.Console{Line: fmt.Sprint("goto ", camp.X+float64(i%party), " ", camp.Y)})
		if i%party == 0 {
			defer h.crowd("Boar", creatures/parties, camp.Add(physics.V(0, float64(i/party)/10)), 45)
		}
	}
}

// circle has everyone run in a ring of their own.
func (h *testHost) circle() {
	for i, p := range h.players {
		p.move = intent.Steer(physics.Heading(float64(h.steps)/60+float64(i)), 0, intent.Run)
		p.notices, p.cues = nil, nil
	}
}

func (h *testHost) sent() (bytes int64) {
	for _, p := range h.peers {
		bytes += p.conn.Traffic().Sent
	}
	return bytes
}

// BenchmarkTick times the host's whole step, with saving on, among players who
// all run. The clients' own work is left out.
func BenchmarkTick(b *testing.B) {
	for _, c := range []struct {
		name               string
		players, creatures int
		apart              float64
		quic               bool
	}{
		{"10 players 500 creatures", 10, 500, 160, false},
		{"32 players 1600 creatures QUIC", 32, 1600, 160, true},
		{"100 players 5000 creatures", 100, 5000, 160, false},
		{"100 players 250 creatures in one place", 100, 250, 0, false},
	} {
		b.Run(c.name, func(b *testing.B) {
			h := newTestHost(b)
			if c.quic {
				h.listen()
			}
			h.gather(c.players, c.creatures, c.apart)
			for range 5 * clock.Second {
				h.circle()
				h.tick()
			}
			h.measure(b)
		})
	}
}

func (h *testHost) measure(b *testing.B) {
	var took []time.Duration
	var allocations uint64
	var before, after runtime.MemStats
	sent := h.sent()
	for b.Loop() {
		h.circle()
		h.tickAround(func() {
			runtime.ReadMemStats(&before)
			start := time.Now()
			h.Step()
			took = append(took, time.Since(start))
			runtime.ReadMemStats(&after)
			allocations += after.Mallocs - before.Mallocs
		})
	}
	slices.Sort(took)
	ticks := float64(len(took))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(took[len(took)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(allocations)/ticks, "allocs/tick")
	b.ReportMetric(float64(h.sent()-sent)/float64(len(h.players))/ticks*clock.TickRate, "B/client/s")
}
