package bench

import (
	"fmt"
	"math"
	"strings"
)

// Report is what a run measured, all of it in the host's process. Times are in
// milliseconds, and a megabyte is a million bytes.
type Report struct {
	Players int  `json:"players"`
	Net     bool `json:"net"`
	// AwakeCreatures and SleepingCreatures are means over the ticks.
	AwakeCreatures    int     `json:"awake_creatures"`
	SleepingCreatures int     `json:"sleeping_creatures"`
	Ticks             int     `json:"ticks"`
	TicksPerSecond    float64 `json:"ticks_per_s"`

	// A tick is all of the host's step, from reading input to queueing
	// snapshots and copying what is to be saved.
	TickP50  float64 `json:"tick_p50_ms"`
	TickP99  float64 `json:"tick_p99_ms"`
	TickP999 float64 `json:"tick_p999_ms"`
	TickMax  float64 `json:"tick_max_ms"`
	Phases   []Phase `json:"phases"`

	// Cores is how many the whole process kept busy, on average. It is known on Linux.
	Cores float64 `json:"cores,omitempty"`
	// AllocsPerTick counts those of every goroutine, so of saving and the network too.
	AllocsPerTick float64 `json:"allocs_per_tick"`
	// BytesPerClient is the mean of what the clients were sent in a second, and
	// BytesPerClientMax the same for the one who was sent most. With Net they
	// include the headers of QUIC, UDP and IPv4.
	BytesPerClient    int `json:"bytes_per_client_s"`
	BytesPerClientMax int `json:"bytes_per_client_max_s"`

	// RSS is the peak of resident memory. The lists have that peak, and the live
	// heap's, for each tenth of the run.
	RSS         float64   `json:"rss_mb"`
	RSSByTenth  []float64 `json:"rss_mb_by_tenth"`
	HeapByTenth []float64 `json:"heap_mb_by_tenth"`

	// These show that the bots played. All but the first two are as of the last tick.
	Kills       int `json:"kills"`
	Trips       int `json:"trips"`
	TamesAtHeel int `json:"tames_at_heel"`
	BelowGround int `json:"below_ground"`
	Aboard      int `json:"aboard"`
	RaidWave    int `json:"raid_wave"`
}

// Phase is the time that one part of the tick took.
type Phase struct {
	Name string  `json:"name"`
	P50  float64 `json:"p50_ms"`
	P99  float64 `json:"p99_ms"`
	P999 float64 `json:"p999_ms"`
	Max  float64 `json:"max_ms"`
}

func rounded(figure float64) float64 { return math.Round(figure*1000) / 1000 }

// String lays the report out for a terminal.
func (r Report) String() string {
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	line("%d players, %d awake creatures and %d sleeping, for %d ticks at %.1f a second",
		r.Players, r.AwakeCreatures, r.SleepingCreatures, r.Ticks, r.TicksPerSecond)
	line("\n%-10s %8s %8s %8s %8s", "ms", "median", "99th", "99.9th", "worst")
	for _, p := range r.Phases {
		line("%-10s %8.3f %8.3f %8.3f %8.3f", p.Name, p.P50, p.P99, p.P999, p.Max)
	}
	line("%-10s %8.3f %8.3f %8.3f %8.3f\n", "whole tick", r.TickP50, r.TickP99, r.TickP999, r.TickMax)
	line("Sent to a client: %.1f KB/s, and %.1f at most", float64(r.BytesPerClient)/1000, float64(r.BytesPerClientMax)/1000)
	line("Memory: %.0f MB resident at the peak, and %.0f allocations a tick", r.RSS, r.AllocsPerTick)
	if r.Cores > 0 {
		line("Processor: %.2f of a core", r.Cores)
	}
	line("Play: %d kills, %d trips, and %d tames at heel at the end", r.Kills, r.Trips, r.TamesAtHeel)
	if r.BelowGround+r.Aboard+r.RaidWave > 0 {
		line("At the end: %d below ground, %d aboard, and a raid at its wave %d", r.BelowGround, r.Aboard, r.RaidWave)
	}
	return text.String()
}
