package simulate

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hearthbond/config/atomicfile"
	"hearthbond/game/devtools/invariant"
	"hearthbond/game/internal/replay"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/world"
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

var errNotInRecording = errors.New("the recording does not show the failure")

// story is some Inputs from a place in a recording, which end by breaking a rule.
type story struct {
	player *replay.Player
	from   *replay.Bookmark
	inputs []world.Input
	rule   invariant.Rule
}

// shrinkRecording replaces a recording with the least of it that breaks the same rule, and says what that is.
func shrinkRecording(path string, rule invariant.Rule) (told string, err error) {
	recording, err := replay.Open(path)
	if err != nil {
		return "", err
	}
	s, err := latestStart(recording, rule)
	if err != nil {
		return "", err
	}
	s.dropAll(func(in *world.Input) bool { return len(in.Intents) > 0 }, func(in *world.Input) { in.Intents = nil })
	s.dropSingleIntents()
	s.dropAll(func(in *world.Input) bool { return len(in.Moves) > 0 }, func(in *world.Input) { in.Moves = nil })
	return s.String(), s.write(path)
}

// String lists the story's intents.
func (s *story) String() string {
	var lines []string
	for step, in := range s.inputs {
		for _, request := range in.Intents {
			lines = append(lines, fmt.Sprintf("  step %d: player %d sends %T%+v\n", step+1, request.Player, request.Intent, request.Intent))
		}
	}
	return fmt.Sprintf("%d steps and %d intents.\n%s", len(s.inputs), len(lines), strings.Join(lines, ""))
}

// latestStart returns the shortest end of a recording that breaks a rule, of those that start at a whole five seconds.
func latestStart(recording *replay.Recording, rule invariant.Rule) (*story, error) {
	const stride, mostStarts = 5 * clock.Second, 16
	player, err := recording.Play()
	if err != nil {
		return nil, err
	}
	var inputs []world.Input
	var starts []*story
	var skipped []int
	for next, err := player.Next(); err == nil; next, err = player.Next() {
		if len(starts) == 0 || player.World().Tick() >= starts[len(starts)-1].from.Tick()+stride {
			starts, skipped = append(starts, &story{player, player.Bookmark(), nil, rule}), append(skipped, len(inputs))
		}
		if len(starts) > mostStarts { // the first is kept, since it is sure to show whatever any does
			starts, skipped = slices.Delete(starts, 1, 2), slices.Delete(skipped, 1, 2)
		}
		inputs = append(inputs, *next)
		_, _ = player.Step() // the story is played again, and judged then
	}
	for i, s := range slices.Backward(starts) {
		if s.adopt(inputs[skipped[i]:]) {
			return s, nil
		}
	}
	return nil, errNotInRecording
}

// adopt takes some Inputs, as far as they are needed, if they break the rule.
func (s *story) adopt(inputs []world.Input) (breaks bool) {
	if s.player.Rewind(s.from) != nil {
		return false
	}
	w, played := s.player.World(), 0
	defer func() {
		if recover() != nil {
			breaks = s.rule == nothingPanics
		}
		if breaks {
			s.inputs = inputs[:played]
		}
	}()
	checker := invariant.New(w)
	for _, in := range inputs {
		played++
		if err := checker.Check(in, w.Step(in)); err != nil {
			return ruleOf(err) == s.rule
		}
	}
	return ruleOf(checker.Audit()) == s.rule
}

// dropAll empties one field of as many Inputs as it can: all of them, then by halves, and so on.
func (s *story) dropAll(has func(*world.Input) bool, drop func(*world.Input)) {
	for span := len(s.inputs); span > 0; span /= 2 {
		for from := 0; from < len(s.inputs); from += span {
			fewer, changed := slices.Clone(s.inputs), false
			for i := from; i < min(from+span, len(fewer)); i++ {
				changed = changed || has(&fewer[i])
				drop(&fewer[i])
			}
			if changed {
				s.adopt(fewer)
			}
		}
	}
}

func (s *story) dropSingleIntents() {
	for i, in := range s.inputs {
		for n := len(in.Intents) - 1; n >= 0 && i < len(s.inputs); n-- { // the story may have grown shorter
			fewer := slices.Clone(s.inputs)
			fewer[i].Intents = slices.Delete(slices.Clone(fewer[i].Intents), n, n+1)
			s.adopt(fewer)
		}
	}
}

func (s *story) write(path string) error {
	journal, err := os.MkdirTemp("", "hearthbond-shrink-")
	if err != nil {
		return err
	}
	if err := s.player.Rewind(s.from); err != nil {
		return errors.Join(err, os.Remove(journal))
	}
	recorder := replay.Record(s.player.World(), journal, slog.New(slog.DiscardHandler))
	defer recorder.Close()
	func() {
		defer func() { _ = recover() }() // the story may be of a panic, which is recorded too
		for _, in := range s.inputs {
			recorder.Step(in)
			recorder.Wait()
		}
	}()
	return <-recorder.SaveTo(path)
}
