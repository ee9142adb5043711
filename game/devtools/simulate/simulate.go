// Package simulate hunts for faults. It plays a real host, its store and its clients on a
// clock of its own, with players who try whatever they are offered, while it breaks the
// disk, the network and the clock. The same options give the same run.
package simulate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
)

// MaxPlayers bounds Options.Players.
const MaxPlayers = 16

// Options say what is simulated.
type Options struct {
	Content *content.Registry
	Seed    uint64
	// Length is the game time of one seed.
	Length clock.Tick
	// Players, if zero, is drawn from the seed.
	Players int
	// Without are the faults that are left out.
	Without []Fault
}

// Minutes returns the Length of so many minutes.
func Minutes(n float64) clock.Tick { return clock.Tick(math.Ceil(n * float64(clock.Minute))) }

// ErrFailed is the error of a run that has found a fault, and said so.
var ErrFailed = errors.New("the simulation found a fault")

// Run plays so many seeds from options.Seed on, and reports on out. It stops at the first
// that fails, shrinks the failure, and writes a recording of it into dir.
func Run(ctx context.Context, options Options, seeds int, dir string, out io.Writer) error {
	reached, total := newCoverage(), tally{}
	for range seeds {
		result, err := simulate(ctx, options, reached)
		if err != nil {
			return err
		}
		if result.failure != nil {
			return cmp.Or(reportFailure(ctx, result, dir, out), ErrFailed)
		}
		total.add(result.tally)
		options.Seed++
		if seeds == 1 {
			reached.report(options.Content, out)
		}
		fmt.Fprintln(out, result)
	}
	if seeds > 1 {
		reached.report(options.Content, out)
		fmt.Fprintf(out, "%d seeds passed: %v\n", seeds, total)
	}
	return nil
}

// result is what came of one seed.
type result struct {
	options Options
	tally   tally
	// state is a digest of the world at the end.
	state   uint32
	failure error
	// recording is the host's, if the run failed and it had one.
	recording []byte
}

func (r result) String() string {
	verdict := "passed"
	if r.failure != nil {
		verdict = "FAILED"
	}
	return fmt.Sprintf("seed %d %s: %d players, %v, state %08x", r.options.Seed, verdict, r.options.Players, r.tally, r.state)
}

// command returns the command line that gives the run again.
func (r result) command() string {
	o := r.options
	line := fmt.Sprintf("hearthbond simulate --seed %d --minutes %d --players %d", o.Seed, r.tally.ticks/clock.Minute+1, o.Players)
	if len(o.Without) > 0 {
		line += " --without " + joined(o.Without, ",")
	}
	return line
}

func joined[T ~string](list []T, separator string) string {
	words := make([]string, len(list))
	for i, word := range list {
		words[i] = string(word)
	}
	return strings.Join(words, separator)
}

// tally counts what a run has been through.
type tally struct {
	ticks                                  clock.Tick
	intents, trips, bonds, probes, crashes int
	stairs, locks, falls, raids            int
}

func (t *tally) add(o tally) {
	*t = tally{
		t.ticks + o.ticks, t.intents + o.intents, t.trips + o.trips, t.bonds + o.bonds, t.probes + o.probes, t.crashes + o.crashes,
		t.stairs + o.stairs, t.locks + o.locks, t.falls + o.falls, t.raids + o.raids,
	}
}

func (t tally) String() string {
	return fmt.Sprintf("%d minutes, %d intents, %d trips, %d stairs, %d locks, %d falls, %d raids, %d bonds, %d offers probed, %d crashes",
		t.ticks/clock.Minute, t.intents, t.trips, t.stairs, t.locks, t.falls, t.raids, t.bonds, t.probes, t.crashes)
}
