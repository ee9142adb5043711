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
	slices.Sort(s.ticks)
	r.Ticks = len(s.ticks)
	r.TickP50, r.TickP99, r.TickMax = percentile(s.ticks, 50), percentile(s.ticks, 99), percentile(s.ticks, 100)
	for _, p := range s.phases {
		slices.Sort(p.laps)
		r.Phases = append(r.Phases, Phase{Name: p.name, P50: percentile(p.laps, 50), P99: percentile(p.laps, 99), Max: percentile(p.laps, 100)})
	}
}

// percentile returns, in milliseconds, the least of some sorted times that so
// many in a hundred do not exceed.
func percentile(sorted []time.Duration, percent int) float64 {
	rank := (len(sorted)*percent + 99) / 100
	return rounded(sorted[rank-1].Seconds() * 1000)
}
