package bench

import (
	"fmt"
	"os"
	"runtime/metrics"
	"slices"

	"hearthbond/gameplay/clock"
)

const (
	megabyte = 1e6
	// memoryParts is the number of equal parts of a run that each get a figure.
	memoryParts = 10
)

// memoryLog follows the process's memory through a run.
type memoryLog struct {
	ticks     int
	rss, heap [memoryParts]float64 // the peak in each part, in megabytes
	runtime   []metrics.Sample
}

func newMemoryLog(ticks int) *memoryLog {
	return &memoryLog{ticks: ticks, runtime: []metrics.Sample{
		{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"},
	}}
}

// sample looks once a second, and as each part begins.
func (m *memoryLog) sample(tick int) {
	part := tick * memoryParts / m.ticks
	if tick%clock.TickRate != 0 && m.rss[part] != 0 {
		return
	}
	metrics.Read(m.runtime)
	live, total, released := m.runtime[0].Value.Uint64(), m.runtime[1].Value.Uint64(), m.runtime[2].Value.Uint64()
	resident, known := residentBytes()
	if !known {
		resident = total - released
	}
	m.rss[part] = max(m.rss[part], rounded(float64(resident)/megabyte))
	m.heap[part] = max(m.heap[part], rounded(float64(live)/megabyte))
}

// residentBytes asks Linux. Elsewhere, all that the Go runtime holds must do.
func residentBytes() (bytes uint64, known bool) {
	text, _ := os.ReadFile("/proc/self/statm") // without it, the scan fails
	var size, pages uint64
	_, err := fmt.Sscan(string(text), &size, &pages)
	return pages * uint64(os.Getpagesize()), err == nil
}

func (m *memoryLog) report(r *Report) {
	r.RSS, r.RSSByTenth, r.HeapByTenth = slices.Max(m.rss[:]), m.rss[:], m.heap[:]
}
