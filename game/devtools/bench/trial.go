package bench

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"time"

	"hearthbond/game/internal/host"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
)

const (
	tickLength = time.Second / clock.TickRate
	// joinWithin is how long the bots have to come in.
	joinWithin = clock.Minute
)

// trial is a benchmark under way. It steps the host itself, at the host's own
// rate, so that it can look at the world between ticks.
type trial struct {
	Options
	host  *host.Host
	bots  *troupe
	herd  *herd
	watch stopwatch
	next  time.Time // when the next tick is due
}

func ticksIn(seconds float64) int { return int(math.Round(seconds * clock.TickRate)) }

// tick waits for the next tick to be due, and times it.
func (t *trial) tick(ctx context.Context) error {
	time.Sleep(time.Until(t.next))
	t.next = t.next.Add(tickLength)
	select {
	case <-ctx.Done():
		return errors.New("the benchmark was stopped before its end")
	case <-t.bots.ended:
		return errors.New("the bots left before the benchmark's end")
	default:
	}
	t.watch.time(t.host.Step)
	return t.herd.restock(t.host.World())
}

func (t *trial) warmUp(ctx context.Context) error {
	for waited := clock.Tick(0); len(t.host.Carried()) < t.Players; waited++ {
		if waited > joinWithin {
			return fmt.Errorf("only %d of %d bots had joined after a minute", len(t.host.Carried()), t.Players)
		}
		if err := t.tick(ctx); err != nil {
			return err
		}
	}
	for range ticksIn(t.Warmup) {
		if err := t.tick(ctx); err != nil {
			return err
		}
	}
	return nil
}

// tally is the counts that only rise, at one moment.
type tally struct {
	at      time.Time
	carried map[entity.ID]int64
	epochs  map[entity.ID]uint16
	killed  int
	allocs  uint64
}

func (t *trial) tally() tally {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	now := tally{at: time.Now(), carried: t.host.Carried(), epochs: map[entity.ID]uint16{}, killed: t.herd.killed, allocs: memory.Mallocs}
	for player := range now.carried {
		now.epochs[player] = t.host.World().Motion(player).Epoch
	}
	return now
}

func (t *trial) measure(ctx context.Context) (Report, error) {
	ticks := ticksIn(t.Seconds)
	t.watch.record(ticks)
	memory := newMemoryLog(ticks)
	var awake, sleeping int
	before := t.tally()
	t.next = before.at.Add(tickLength)
	for i := range ticks {
		if err := t.tick(ctx); err != nil {
			return Report{}, err
		}
		up, down := t.host.World().Awake()
		awake, sleeping = awake+up, sleeping+down
		memory.sample(i)
	}
	after := t.tally()
	if len(after.carried) < t.Players {
		return Report{}, fmt.Errorf("the host dropped %d of %d bots", t.Players-len(after.carried), t.Players)
	}
	r := Report{
		Players: t.Players, Net: t.Net,
		AwakeCreatures: (awake + ticks/2) / ticks, SleepingCreatures: (sleeping + ticks/2) / ticks,
		TamesAtHeel: t.herd.atHeel(t.host.World()),
	}
	t.watch.report(&r)
	r.setRates(before, after)
	memory.report(&r)
	return r, nil
}

func (r *Report) setRates(before, after tally) {
	seconds := after.at.Sub(before.at).Seconds()
	r.TicksPerSecond = rounded(float64(r.Ticks) / seconds)
	r.AllocsPerTick = rounded(float64(after.allocs-before.allocs) / float64(r.Ticks))
	r.Kills = after.killed - before.killed
	var total float64
	for player, carried := range after.carried {
		rate := float64(carried-before.carried[player]) / seconds
		total += rate
		r.BytesPerClientMax = max(r.BytesPerClientMax, int(rate))
		r.Trips += int(after.epochs[player] - before.epochs[player])
	}
	r.BytesPerClient = int(total) / r.Players
}
