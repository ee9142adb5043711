package domestication

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

const tolerance = 1e-9

type trace struct {
	Name  string
	Steps []step
}

// step is an operation and what must follow. Want may leave out what the step
// does not change, and Events may be left out if there are none.
type step struct {
	Op                    string
	Delta, Seconds, Gap   float64
	Doer, Rider, Tendency string
	Value                 json.RawMessage
	Data                  *Record
	Result                json.RawMessage
	Want                  map[string]json.RawMessage
	Events                []json.RawMessage
}

// TestTraces replays the cases in testdata, which were worked out by hand from
// the rules, and those in the file that DOMESTICATION_TRACES names.
func TestTraces(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.json")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	if recorded := os.Getenv("DOMESTICATION_TRACES"); recorded != "" {
		paths = append(paths, recorded)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) { replayFile(t, path) })
	}
}

// replayFile takes a file of JSON objects, each a trace.
func replayFile(t *testing.T, path string) {
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()

	cases := json.NewDecoder(file)
	for count := 0; ; count++ {
		var c trace
		err := cases.Decode(&c)
		if errors.Is(err, io.EOF) && count > 0 {
			t.Logf("%d cases match", count)
			return
		}
		if err != nil || len(c.Steps) == 0 {
			t.Fatalf("case %d has no steps: %v", count+1, err)
		}
		b := newBeast()
		for i, s := range c.Steps {
			if err := b.replay(s); err != nil {
				t.Fatalf("case %q, step %d (%s): %v", c.Name, i+1, s.Op, err)
			}
		}
	}
}

func TestReplayNoticesEveryKindOfDifference(t *testing.T) {
	const (
		raise  = `"op":"delta_obedience","delta":0.5,`
		events = `,"events":[{"event":"obediencedelta","old":0,"new":0.5}]`
	)
	for _, c := range []struct {
		name, step string
		matches    bool
	}{
		{"within tolerance", raise + `"want":{"obedience":0.5000000001,"task_running":true}` + events, true},
		{"beyond tolerance", raise + `"want":{"obedience":0.50000001,"task_running":true}` + events, false},
		{"unlisted change", raise + `"want":{"obedience":0.5}` + events, false},
		{"extra event", raise + `"want":{"obedience":0.5,"task_running":true}`, false},
		{"missing tendency", `"op":"validate","want":{"tendencies":{"rider":0}}`, false},
		{"wrong result", `"op":"get_obedience","result":1`, false},
		{"unknown op", `"op":"dance"`, false},
	} {
		var s step
		if err := json.Unmarshal([]byte("{"+c.step+"}"), &s); err != nil {
			t.Fatal(err)
		}
		if err := newBeast().replay(s); (err == nil) != c.matches {
			t.Errorf("%s: got %v", c.name, err)
		}
	}
}

func (b *beast) replay(s step) error {
	b.events = nil
	state := b.tracedState()
	for field, value := range s.Want {
		state[field] = value
	}
	result, err := b.perform(s)
	if err != nil {
		return err
	}
	if s.Result != nil && s.Op != "get_debug_string" {
		err = match("result", result, s.Result)
	}
	return errors.Join(err, match("state", b.tracedState(), state), match("events", b.tracedEvents(), append([]json.RawMessage{}, s.Events...)))
}

func (b *beast) perform(s step) (result any, err error) {
	var value any
	if s.Value != nil {
		if err := json.Unmarshal(s.Value, &value); err != nil {
			return nil, err
		}
	}
	number, _ := value.(float64)
	flag, _ := value.(bool)
	people := map[string]Doer{"plain": Skill(false), "skilled": Skill(true)}

	switch env := b.env(); s.Op {
	case "set_hunger":
		b.hunger = number
	case "set_rider":
		b.rider = people[s.Rider]
	case "set_trigger":
		b.gaining = flag
	case "pause":
		b.PauseDecay(flag)
	case "advance":
		b.wait(s.Seconds)
	case "delta_obedience":
		b.DeltaObedience(env, s.Delta)
	case "delta_domestication":
		b.DeltaDomestication(env, s.Delta, people[s.Doer])
	case "delta_tendency":
		b.DeltaTendency(s.Tendency, s.Delta)
	case "set_min_obedience":
		b.SetMinObedience(env, number)
	case "set_domesticated":
		b.SetDomesticated(env, flag)
	case "become_domesticated":
		b.BecomeDomesticated(env)
	case "try_become_domesticated":
		b.TryBecomeDomesticated(env)
	case "check_for_changes":
		b.CheckForChanges(env)
	case "validate":
		result = b.Validate(env)
	case "check_and_start_task":
		b.CheckAndStartTask(env)
	case "cancel_task":
		b.CancelTask()
	case "get_obedience":
		result = b.Obedience()
	case "get_domestication":
		result = b.Domestication()
	case "is_domesticated":
		result = b.IsDomesticated()
	case "get_debug_string":
		result = b.String()
	case "remove":
		b.Remove()
	case "save":
		result = b.Save(env)
	case "load":
		b.Load(env, s.Data)
	case "save_load":
		record := b.Save(env)
		b.Component = Component{}
		b.now += s.Gap
		b.Load(b.env(), &record)
	default:
		err = errors.New("unknown op")
	}
	return result, err
}

func listed(t Tendencies) Tendencies {
	if t == nil {
		return Tendencies{}
	}
	return t
}

func (b *beast) tracedState() map[string]any {
	return map[string]any{
		"obedience":     b.Obedience(),
		"domestication": b.Domestication(),
		"domesticated":  b.IsDomesticated(),
		"latch":         b.Latched(),
		"min_obedience": b.MinObedience(),
		"paused":        b.Paused(),
		"tendencies":    listed(b.Snapshot().Tendencies),
		"task_running":  b.TaskRunning(),
		"tags":          append([]string{}, b.Tags()...),
	}
}

func (b *beast) tracedEvents() []map[string]any {
	traced := []map[string]any{}
	for _, e := range b.events {
		fields := map[string]any{"event": e.Kind.String()}
		switch e.Kind {
		case ObedienceDelta, DomesticationDelta:
			fields["old"], fields["new"] = e.Old, e.New
		case GoneFeral:
			fields["domesticated"] = e.WasDomesticated
		case Domesticated:
			fields["tendencies"] = listed(e.Tendencies)
		}
		traced = append(traced, fields)
	}
	return traced
}

// match compares two values as JSON.
func match(what string, got, want any) error {
	gotText, gotErr := json.Marshal(got)
	wantText, wantErr := json.Marshal(want)
	var a, b any
	if err := errors.Join(gotErr, wantErr, json.Unmarshal(gotText, &a), json.Unmarshal(wantText, &b)); err != nil {
		return fmt.Errorf("%s: %w", what, err)
	}
	if !alike(a, b) {
		return fmt.Errorf("%s:\n got %s\nwant %s", what, gotText, wantText)
	}
	return nil
}

func alike(got, want any) bool {
	switch want := want.(type) {
	case float64:
		got, ok := got.(float64)
		return ok && math.Abs(got-want) <= tolerance
	case []any:
		got, ok := got.([]any)
		return ok && slices.EqualFunc(got, want, alike)
	case map[string]any:
		got, ok := got.(map[string]any)
		return ok && maps.EqualFunc(got, want, alike)
	default:
		return got == want
	}
}
