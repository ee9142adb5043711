//go:build linux

package host

import (
	"fmt"
	"os"
	"slices"
	"syscall"
	"testing"
	"time"

	"hearthbond/gameplay/clock"
)

// BenchmarkSaving measures what saving costs an hour of play, among players who
// all run. An operation is four seconds at the game's interval, and then four with
// one save only, so that drift cancels.
func BenchmarkSaving(b *testing.B) {
	b.Run("4 players on an island", func(b *testing.B) {
		h := newTestHostIn(b, Creation{Seed: 1})
		for i := range 4 {
			p := h.admin(fmt.Sprint("Viking ", i))
			p.say("god")
			p.say(fmt.Sprint("goto ", i%2*150, " ", i/2*150))
		}
		h.compareIntervals(b)
	})
	b.Run("100 players 5000 creatures", func(b *testing.B) {
		h := newTestHost(b)
		h.gather(100, 5000, 160)
		h.compareIntervals(b)
	})
}

// savingCost is what some ticks took, and the writes that followed them.
type savingCost struct {
	ticks   []time.Duration
	cpu     time.Duration
	written int64
}

func (h *testHost) compareIntervals(b *testing.B) {
	const span = 4 * clock.Second
	h.playSaving(new(savingCost), span, span)
	var often, seldom savingCost
	for b.Loop() {
		h.playSaving(&often, span, commitEvery)
		h.playSaving(&seldom, span, span)
	}
	b.ReportMetric(0, "ns/op")
	often.report(b, "")
	seldom.report(b, "-at-4s")
}

func (h *testHost) playSaving(cost *savingCost, span, interval clock.Tick) {
	for i := range span {
		h.circle()
		h.saver.asked, h.saver.next = (i+1)%interval == 0, h.steps+span
		h.tickAround(func() {
			written, start := bytesWritten(), time.Now()
			h.Step()
			cost.ticks = append(cost.ticks, time.Since(start))
			if c := h.saver.writing; c != nil {
				cpu := processorTime()
				<-c.done
				cost.cpu += processorTime() - cpu
				cost.written += bytesWritten() - written
			}
		})
	}
}

func (c savingCost) report(b *testing.B, suffix string) {
	slices.Sort(c.ticks)
	played := time.Duration(len(c.ticks)) * tickLength
	b.ReportMetric(c.ticks[len(c.ticks)/2].Seconds()*1000, "p50-ms"+suffix)
	b.ReportMetric(c.ticks[len(c.ticks)*99/100].Seconds()*1000, "p99-ms"+suffix)
	b.ReportMetric(100*c.cpu.Seconds()/played.Seconds(), "%core"+suffix)
	b.ReportMetric(float64(c.written)/1e6/played.Hours(), "MB/h"+suffix)
}

func bytesWritten() (written int64) {
	var read int64
	must(fmt.Sscanf(string(must(os.ReadFile("/proc/self/io"))), "rchar: %d\nwchar: %d", &read, &written))
	return written
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
