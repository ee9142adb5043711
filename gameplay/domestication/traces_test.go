package domestication

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"slices"
	"testing"
)

const tolerance = 1e-9

type trace struct {
	Name  string
	Steps []step
}

type step struct {
	Op                    string
	Delta, Seconds, Gap   float64
	Doer, Rider, Tendency string
	Value                 json.RawMessage
	Data                  *Record
	Result, Want, Events  json.RawMessage
}

// TestTraces replays the recorded cases, one JSON object a line, in the file that DOMESTICATION_TRACES names.
func TestTraces(t *testing.T) {
	path := os.Getenv("DOMESTICATION_TRACES")
	if path == "" {
		t.Skip("set DOMESTICATION_TRACES to a trace file to replay it")
	}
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
		if err != nil {
			t.Fatalf("%s: reading case %d: %v", path, count+1, err)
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
		state  = `{"obedience":%v,"domestication":0,"domesticated":false,"latch":false,"min_obedience":0,"paused":false,"tendencies":%s,"task_running":true,"tags":["domesticatable"]}`
		events = `[{"event":"obediencedelta","old":0,"new":0.5}]`
	)
	for _, c := range []struct {
		name, op           string
		obedience          float64
		tendencies, events string
		matches            bool
	}{
		{"within tolerance", "delta_obedience", 0.5 + 1e-10, `{}`, events, true},
		{"beyond tolerance", "delta_obedience", 0.5 + 1e-8, `{}`, events, false},
		{"missing tendency", "delta_obedience", 0.5, `{"rider":0}`, events, false},
		{"extra event", "delta_obedience", 0.5, `{}`, `[]`, false},
		{"unknown op", "dance", 0.5, `{}`, events, false},
	} {
		want := fmt.Appendf(nil, state, c.obedience, c.tendencies)
		err := newBeast().replay(step{Op: c.op, Delta: 0.5, Want: want, Events: []byte(c.events)})
		if (err == nil) != c.matches {
			t.Errorf("%s: got %v", c.name, err)
		}
	}
}

func (b *beast) replay(s step) error {
	b.events = nil
	result, err := b.perform(s)
	if err != nil {
		return err
	}
	if s.Result != nil && s.Op != "get_debug_string" {
		err = match("result", result, s.Result)
	}
	return errors.Join(err, match("state", b.tracedState(), s.Want), match("events", b.tracedEvents(), s.Events))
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

// match compares got, as JSON, with want.
func match(what string, got any, want json.RawMessage) error {
	text, err := json.Marshal(got)
	if err != nil {
		return fmt.Errorf("%s: %w", what, err)
	}
	var a, b any
	if err := errors.Join(json.Unmarshal(text, &a), json.Unmarshal(want, &b)); err != nil {
		return fmt.Errorf("%s: %w", what, err)
	}
	if !alike(a, b) {
		return fmt.Errorf("%s:\n got %s\nwant %s", what, text, want)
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
