package simulate

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"

	"hearthbond/game/devtools/invariant"
	"hearthbond/game/internal/replay"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/world"
)

var errNotInRecording = errors.New("the recording does not show the failure")

// reproduction is some Inputs from a place in a recording, which end by breaking a rule.
type reproduction struct {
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
	r, err := latestStart(recording, rule)
	if err != nil {
		return "", err
	}
	r.dropAll(func(in *world.Input) bool { return len(in.Intents) > 0 }, func(in *world.Input) { in.Intents = nil })
	r.dropSingleIntents()
	r.dropAll(func(in *world.Input) bool { return len(in.Moves) > 0 }, func(in *world.Input) { in.Moves = nil })
	return r.String(), r.write(path)
}

// String lists the reproduction's intents.
func (r *reproduction) String() string {
	var lines []string
	for step, in := range r.inputs {
		for _, request := range in.Intents {
			lines = append(lines, fmt.Sprintf("  step %d: player %d sends %T%+v\n", step+1, request.Player, request.Intent, request.Intent))
		}
	}
	return fmt.Sprintf("%d steps and %d intents.\n%s", len(r.inputs), len(lines), strings.Join(lines, ""))
}

// latestStart returns the shortest end of a recording that breaks a rule, of those that start at a whole five seconds.
func latestStart(recording *replay.Recording, rule invariant.Rule) (*reproduction, error) {
	const stride, mostStarts = 5 * clock.Second, 16
	player, err := recording.Play()
	if err != nil {
		return nil, err
	}
	var inputs []world.Input
	var starts []*reproduction
	var skipped []int
	for next, err := player.Next(); err == nil; next, err = player.Next() {
		if len(starts) == 0 || player.World().Tick() >= starts[len(starts)-1].from.Tick()+stride {
			starts, skipped = append(starts, &reproduction{player, player.Bookmark(), nil, rule}), append(skipped, len(inputs))
		}
		if len(starts) > mostStarts { // the first is kept, since it is sure to show whatever any does
			starts, skipped = slices.Delete(starts, 1, 2), slices.Delete(skipped, 1, 2)
		}
		inputs = append(inputs, *next)
		_, _ = player.Step() // the reproduction is played again, and judged then
	}
	for i, r := range slices.Backward(starts) {
		if r.adopt(inputs[skipped[i]:]) {
			return r, nil
		}
	}
	return nil, errNotInRecording
}

// adopt takes some Inputs, as far as they are needed, if they break the rule.
func (r *reproduction) adopt(inputs []world.Input) (breaks bool) {
	if r.player.Rewind(r.from) != nil {
		return false
	}
	w, played := r.player.World(), 0
	defer func() {
		if recover() != nil {
			breaks = r.rule == nothingPanics
		}
		if breaks {
			r.inputs = inputs[:played]
		}
	}()
	checker := invariant.New(w)
	for _, in := range inputs {
		played++
		if err := checker.Check(in, w.Step(in)); err != nil {
			return ruleOf(err) == r.rule
		}
	}
	return ruleOf(checker.Audit()) == r.rule
}

// dropAll empties one field of as many Inputs as it can: all of them, then by halves, and so on.
func (r *reproduction) dropAll(has func(*world.Input) bool, drop func(*world.Input)) {
	for span := len(r.inputs); span > 0; span /= 2 {
		for from := 0; from < len(r.inputs); from += span {
			fewer, changed := slices.Clone(r.inputs), false
			for i := from; i < min(from+span, len(fewer)); i++ {
				changed = changed || has(&fewer[i])
				drop(&fewer[i])
			}
			if changed {
				r.adopt(fewer)
			}
		}
	}
}

func (r *reproduction) dropSingleIntents() {
	for i, in := range r.inputs {
		for n := len(in.Intents) - 1; n >= 0 && i < len(r.inputs); n-- { // the reproduction may have grown shorter
			fewer := slices.Clone(r.inputs)
			fewer[i].Intents = slices.Delete(slices.Clone(fewer[i].Intents), n, n+1)
			r.adopt(fewer)
		}
	}
}

func (r *reproduction) write(path string) error {
	journal, err := os.MkdirTemp("", "hearthbond-shrink-")
	if err != nil {
		return err
	}
	if err := r.player.Rewind(r.from); err != nil {
		return errors.Join(err, os.Remove(journal))
	}
	recorder := replay.Record(r.player.World(), journal, slog.New(slog.DiscardHandler))
	defer recorder.Close()
	func() {
		defer func() { _ = recover() }() // the reproduction may be of a panic, which is recorded too
		for _, in := range r.inputs {
			recorder.Step(in)
			recorder.Wait()
		}
	}()
	return <-recorder.SaveTo(path)
}
