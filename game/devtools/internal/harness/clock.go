package harness

import (
	"sync/atomic"
	"time"

	"hearthbond/gameplay/clock"
)

// TickLength is the real time between ticks, to the nanosecond.
const TickLength = time.Second / clock.TickRate

// Clock is a wall clock that moves only when it is told to. It starts at the same
// moment in every run, and any goroutine may read it.
type Clock struct {
	// Ticks are counted apart from jumps because a tick is no whole number of nanoseconds.
	ticks, jumped atomic.Int64
}

// Now returns the clock's time.
func (c *Clock) Now() time.Time {
	start := time.Date(2030, time.January, 1, 12, 0, 0, 0, time.UTC)
	return start.Add(time.Duration(c.Ticks())*time.Second/clock.TickRate + time.Duration(c.jumped.Load()))
}

// Tick moves the clock on by one tick.
func (c *Clock) Tick() { c.ticks.Add(1) }

// Ticks counts the calls of Tick.
func (c *Clock) Ticks() clock.Tick { return clock.Tick(c.ticks.Load()) }

// Jump moves the clock forward or back.
func (c *Clock) Jump(d time.Duration) { c.jumped.Add(int64(d)) }
