package bench

import (
	"slices"
	"time"
)

// stopwatch times every tick, and every phase of it.
type stopwatch struct {
	recording bool
	last      time.Time
	ticks     []time.Duration
	phases    []phaseTimes // in the order in which they run
}

type phaseTimes struct {
	name string
	laps []time.Duration
}

// record starts keeping times, with room made for so many ticks.
func (s *stopwatch) record(ticks int) {
	s.recording, s.ticks = true, residentLog(ticks)
}

// residentLog returns an empty log that can hold so many times. It writes to all of it first, because
// memory becomes resident only when it is written, and a log that did so as it filled would look like a leak.
func residentLog(times int) []time.Duration {
	return slices.Repeat([]time.Duration{0}, times)[:0]
}

func (s *stopwatch) time(tick func()) {
	start := time.Now()
	s.last = start
	tick()
	if s.recording {
		s.ticks = append(s.ticks, time.Since(start))
	}
}

func (s *stopwatch) lap(phase string) {
	if !s.recording {
		return
	}
	i := slices.IndexFunc(s.phases, func(p phaseTimes) bool { return p.name == phase })
	if i < 0 {
		i, s.phases = len(s.phases), append(s.phases, phaseTimes{phase, residentLog(cap(s.ticks))})
	}
	now := time.Now()
	s.phases[i].laps, s.last = append(s.phases[i].laps, now.Sub(s.last)), now
}

func (s *stopwatch) report(r *Report) {
	r.Ticks = len(s.ticks)
	r.TickP50, r.TickP99, r.TickP999, r.TickMax = quantiles(s.ticks)
	for _, p := range s.phases {
		phase := Phase{Name: p.name}
		phase.P50, phase.P99, phase.P999, phase.Max = quantiles(p.laps)
		r.Phases = append(r.Phases, phase)
	}
}

// quantiles sorts some times, and returns in milliseconds the least that so many in a thousand do not exceed.
func quantiles(times []time.Duration) (p500, p990, p999, most float64) {
	slices.Sort(times)
	at := func(perMille int) float64 { return rounded(times[(len(times)*perMille+999)/1000-1].Seconds() * 1000) }
	return at(500), at(990), at(999), at(1000)
}
