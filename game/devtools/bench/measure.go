package bench

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"time"

	"hearthbond/game/devtools/internal/harness"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world"
)

// joinTimeout is how long the bots have to come in.
const joinTimeout = clock.Minute

// benchmark is a run under way. It steps the host itself, at the host's own
// rate, so that it can look at the world between ticks.
type benchmark struct {
	Options
	host       *harness.Host
	bots       *botProcess
	population *population
	watch      stopwatch
	next       time.Time // when the next tick is due
}

func ticksIn(seconds float64) int { return int(math.Round(seconds * clock.TickRate)) }

// tick waits for the next tick to be due, and times it.
func (b *benchmark) tick(ctx context.Context) error {
	time.Sleep(time.Until(b.next))
	b.next = b.next.Add(harness.TickLength)
	select {
	case <-ctx.Done():
		return errors.New("the benchmark was stopped before its end")
	case <-b.bots.ended:
		return errors.New("the bots left before the benchmark's end")
	default:
	}
	b.watch.time(b.host.Step)
	return b.population.respawn(b.host.World(), b.host.Editor())
}

func (b *benchmark) warmUp(ctx context.Context) error {
	for waited := clock.Tick(0); len(b.host.Carried()) < b.Players; waited++ {
		if waited > joinTimeout {
			return fmt.Errorf("only %d of %d bots had joined after a minute", len(b.host.Carried()), b.Players)
		}
		if err := b.tick(ctx); err != nil {
			return err
		}
	}
	for range ticksIn(b.Warmup) {
		if err := b.tick(ctx); err != nil {
			return err
		}
	}
	return nil
}

// counters are the counts that only rise, at one moment.
type counters struct {
	at      time.Time
	carried map[entity.ID]int64
	epochs  map[entity.ID]uint16
	killed  int
	allocs  uint64
	used    time.Duration // of the processor
}

func (b *benchmark) counters() counters {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	now := counters{at: time.Now(), carried: b.host.Carried(), epochs: map[entity.ID]uint16{}, killed: b.population.killed, allocs: memory.Mallocs, used: processorTime()}
	for player := range now.carried {
		now.epochs[player] = b.host.World().Motion(player).Epoch
	}
	return now
}

func (b *benchmark) measure(ctx context.Context) (Report, error) {
	ticks := ticksIn(b.Seconds)
	b.watch.record(ticks)
	memory := newMemoryLog(ticks)
	var awake, sleeping int
	before := b.counters()
	b.next = before.at.Add(harness.TickLength)
	for i := range ticks {
		if err := b.tick(ctx); err != nil {
			return Report{}, err
		}
		up, down := b.host.World().Awake()
		awake, sleeping = awake+up, sleeping+down
		memory.sample(i)
	}
	after := b.counters()
	if len(after.carried) < b.Players {
		return Report{}, fmt.Errorf("the host dropped %d of %d bots", b.Players-len(after.carried), b.Players)
	}
	r := Report{
		Players: b.Players, Net: b.Net,
		AwakeCreatures: (awake + ticks/2) / ticks, SleepingCreatures: (sleeping + ticks/2) / ticks,
		TamesAtHeel: b.population.countFollowing(b.host.World()),
	}
	r.notePlaces(b.host.World())
	b.watch.report(&r)
	r.setRates(before, after)
	memory.report(&r)
	return r, nil
}

func (r *Report) notePlaces(w *world.World) {
	r.RaidWave = w.Raid().Wave
	for _, player := range w.Players(nil) {
		switch motion := w.Motion(player.Pose.ID); {
		case terrain.LayerOf(motion.Body.At) != terrain.Surface:
			r.BelowGround++
		case motion.Ability.Mode != entity.OnFoot:
			r.Aboard++
		}
	}
}

func (r *Report) setRates(before, after counters) {
	seconds := after.at.Sub(before.at).Seconds()
	r.TicksPerSecond = rounded(float64(r.Ticks) / seconds)
	r.AllocsPerTick = rounded(float64(after.allocs-before.allocs) / float64(r.Ticks))
	r.Cores = rounded((after.used - before.used).Seconds() / seconds)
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
