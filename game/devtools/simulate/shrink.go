package simulate

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"hearthbond/config/atomicfile"
	"hearthbond/game/devtools/invariant"
	"hearthbond/game/internal/replay"
)

// reportFailure shrinks a failure and says how to see it again. One that the world shows by itself
// becomes a short recording. Any other needs the host, so it becomes a smaller run.
func reportFailure(ctx context.Context, failed result, dir string, out io.Writer) error {
	fmt.Fprintln(out, failed.failure)
	defer fmt.Fprintln(out, failed)
	path := filepath.Join(dir, fmt.Sprintf("simulate-%d.replay", failed.options.Seed))
	if failed.recording != nil {
		if err := atomicfile.Write(path, failed.recording); err != nil {
			return err
		}
		switch told, err := shrinkRecording(path, ruleOf(failed.failure)); {
		case err == nil:
			fmt.Fprintf(out, "Shrunk to %sTo see it again: hearthbond replay --check %s\n", told, path)
			return nil
		case !errors.Is(err, errNotInRecording):
			return err
		}
		fmt.Fprintf(out, "The world's last minutes are in %s.\n", path)
	}
	smaller, err := shrinkRun(ctx, failed)
	fmt.Fprintf(out, "Shrunk to %.0f seconds. To see it again: %s\n", smaller.tally.ticks.Seconds(), smaller.command())
	return err
}

// ruleOf returns the rule that an error breaks, if it is a failure.
func ruleOf(err error) invariant.Rule {
	if _, crashed := errors.AsType[*replay.CrashError](err); crashed {
		return nothingPanics
	}
	if violation, ok := errors.AsType[*invariant.ViolationError](err); ok {
		return violation.Rule
	}
	return ""
}

// shrinkRun leaves out each fault and each player that the failure comes as soon without.
func shrinkRun(ctx context.Context, best result) (result, error) {
	try := func(options Options) (bool, error) {
		options.Length = best.tally.ticks + 1
		other, err := simulate(ctx, options, newCoverage())
		same := err == nil && ruleOf(other.failure) == ruleOf(best.failure)
		if same {
			best = other
		}
		return same, err
	}
	for _, fault := range Faults() {
		if fewer := best.options; !slices.Contains(fewer.Without, fault) {
			fewer.Without = append(slices.Clone(fewer.Without), fault)
			if _, err := try(fewer); err != nil {
				return best, err
			}
		}
	}
	for best.options.Players > 1 {
		fewer := best.options
		fewer.Players--
		if same, err := try(fewer); !same {
			return best, err
		}
	}
	return best, nil
}
