package domestication

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 1e-12 {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

// beastIn returns a fed beast in the given state.
func beastIn(s State) *beast {
	b := newBeast()
	b.Restore(s)
	return b
}

func TestAnUntouchedAnimalIsWildAndCostsNothing(t *testing.T) {
	b := newBeast()
	same(t, "tags", b.Tags(), []string{TagDomesticatable})
	same(t, "due", b.Due(1e9), false)
	same(t, "allocations", testing.AllocsPerRun(10, func() { b.wait(100); b.Restore(b.Snapshot()) }), 0)
	same(t, "state", b.Snapshot(), State{})
}

func TestObedienceStaysWithinItsLimitsAndOnlyChangesAreAnnounced(t *testing.T) {
	for _, c := range []struct{ from, floor, ceiling, delta, want float64 }{
		{0.25, 0, 1, 0.5, 0.75},
		{0.25, 0, 1, 2, 1},
		{0.25, 0, 0.5, 2, 0.5},
		{0.5, 0.25, 1, -2, 0.25},
		{1, 0, 1, 0.1, 1},
		{0, 0, 1, -0.1, 0},
	} {
		b := beastIn(State{Obedience: c.from, MinObedience: c.floor})
		b.rates.MaxObedience = c.ceiling
		b.DeltaObedience(b.env(), c.delta)
		var events []Event
		if c.want != c.from {
			events = []Event{{Kind: ObedienceDelta, Old: c.from, New: c.want}}
		}
		same(t, "obedience", b.Obedience(), c.want)
		same(t, "events", b.events, events)
		same(t, "task running", b.TaskRunning(), c.want != c.from)
	}
}

func TestDomesticationStaysWithinItsLimitsAndOnlyChangesAreAnnounced(t *testing.T) {
	for _, c := range []struct{ from, delta, want float64 }{
		{0.25, 0.5, 0.75}, {0.25, 2, 1}, {0.25, -2, 0}, {1, 0.1, 1}, {0, -0.1, 0},
	} {
		b := beastIn(State{Domestication: c.from})
		b.now = 50
		b.DeltaDomestication(b.env(), c.delta, nil)
		var events []Event
		if c.want != c.from {
			events = []Event{{Kind: DomesticationDelta, Old: c.from, New: c.want}}
		}
		same(t, "domestication", b.Domestication(), c.want)
		same(t, "events", b.events, events)
		same(t, "task running", b.TaskRunning(), c.want != c.from)
		same(t, "latched", b.Latched(), c.want == 1 && c.from < 1)
		same(t, "last gain", b.Snapshot().LastGain, 0)
	}
}

func TestTheSkillBonusGoesByTheDoerThenTheRider(t *testing.T) {
	for name, c := range map[string]struct {
		doer, rider Doer
		delta, want float64
	}{
		"nobody":                    {nil, nil, 0.1, 0.6},
		"skilled doer":              {Skill(true), Skill(false), 0.1, 0.615},
		"skilled rider":             {nil, Skill(true), 0.1, 0.615},
		"plain rider":               {nil, Skill(false), 0.1, 0.6},
		"plain doer, skilled rider": {Skill(false), Skill(true), 0.1, 0.6},
		"a loss":                    {Skill(true), nil, -0.1, 0.4},
	} {
		b := beastIn(State{Domestication: 0.5})
		b.rider = c.rider
		b.DeltaDomestication(b.env(), c.delta, c.doer)
		near(t, name, b.Domestication(), c.want)
	}
}

func TestAnAnimalNeedsNoMount(t *testing.T) {
	b := newBeast()
	env := Env{Rates: b.rates, Animal: b}
	b.DeltaDomestication(env, 0.5, nil)
	record := b.Save(env)
	b.Load(env, &record)
	same(t, "domestication", b.Domestication(), 0.5)
}

func TestMinObedienceLiftsObedienceAndWakesEitherWay(t *testing.T) {
	for _, from := range []float64{0.25, 0.75} {
		b := beastIn(State{Obedience: from})
		b.SetMinObedience(b.env(), 0.5)
		same(t, "obedience", b.Obedience(), max(from, 0.5))
		same(t, "announced", len(b.events) == 1, from < 0.5)
		same(t, "task running", b.TaskRunning(), true)
	}
}

func TestTendenciesAddUpWithoutLimitsOrWaking(t *testing.T) {
	b := newBeast()
	b.DeltaTendency("brave", 0.75)
	b.DeltaTendency("brave", 0.75)
	b.DeltaTendency("lazy", -1)
	same(t, "state", b.Snapshot(), State{Tendencies: Tendencies{"brave": 1.5, "lazy": -1}})
}

func TestTheLatchSetsAtOneAndClearsBelowItsFloor(t *testing.T) {
	for _, c := range []struct {
		state State
		want  bool
	}{
		{State{Domestication: 1}, true},
		{State{Domestication: 0.999}, false},
		{State{Domestication: 1, Domesticated: true}, false},
		{State{Domestication: 0.95, Latch: true}, true},
		{State{Domestication: 0.949, Latch: true}, false},
	} {
		b := beastIn(c.state)
		b.CheckForChanges(b.env())
		if b.Latched() != c.want {
			t.Errorf("from %+v: latch %t, want %t", c.state, b.Latched(), c.want)
		}
	}
}

func TestTryingToFinishTamingNeedsTheLatch(t *testing.T) {
	b := beastIn(State{Tendencies: Tendencies{"rider": 0.5}})
	same(t, "unlatched try", b.TryBecomeDomesticated(b.env()) || b.IsDomesticated(), false)
	b.DeltaDomestication(b.env(), 1, nil)
	b.events = nil
	same(t, "latched try", b.TryBecomeDomesticated(b.env()), true)
	b.DeltaTendency("rider", 1)
	same(t, "events", b.events, []Event{{Kind: Domesticated, Tendencies: Tendencies{"rider": 0.5}}})
	same(t, "latch", b.Latched(), false)
	same(t, "tags", b.Tags(), []string{TagDomesticatable, TagDomesticated})
}

func TestAListenerMayCallTheComponent(t *testing.T) {
	b := newBeast()
	b.listen = func(e Event) {
		if e.Kind == Domesticated {
			b.SetMinObedience(b.env(), 0.8)
		}
	}
	b.BecomeDomesticated(b.env())
	same(t, "state", b.Snapshot(), State{Domesticated: true, Obedience: 0.8, MinObedience: 0.8, TaskRunning: true})
}

func TestSetDomesticatedIsSilentKeepsTheLatchAndValidates(t *testing.T) {
	b := beastIn(State{Latch: true, TaskRunning: true})
	b.hunger = 0
	b.SetDomesticated(b.env(), true)
	same(t, "state", b.Snapshot(), State{Latch: true, Domesticated: true})
	same(t, "events", b.events, nil)
}

func TestGoingFeralTakesBothAnEmptyBellyAndNoDomestication(t *testing.T) {
	b := beastIn(State{Domesticated: true, Tendencies: Tendencies{"ornery": 1}})
	b.CheckForChanges(b.env())
	b.DeltaDomestication(b.env(), 0.5, nil)
	b.hunger = 0
	b.CheckForChanges(b.env())
	same(t, "still tame", b.IsDomesticated(), true)

	b.events = nil
	b.DeltaDomestication(b.env(), -1, nil)
	b.CheckForChanges(b.env())
	same(t, "events", b.events, []Event{
		{Kind: DomesticationDelta, Old: 0.5}, {Kind: GoneFeral, WasDomesticated: true}, {Kind: GoneFeral},
	})
	same(t, "state", b.Snapshot(), State{})
	same(t, "tags", b.Tags(), []string{TagDomesticatable})
}

func TestRemovalStopsTheTaskAndDropsOneTag(t *testing.T) {
	b := beastIn(State{Obedience: 1, Domesticated: true, TaskRunning: true})
	b.Remove()
	b.wait(100)
	same(t, "obedience", b.Obedience(), 1)
	same(t, "tags", b.Tags(), []string{TagDomesticated})
}

func TestTheDebugStringShowsEveryFigure(t *testing.T) {
	text := beastIn(State{Obedience: 0.25, Domestication: 0.75, Tendencies: Tendencies{"brave": 0.5}}).String()
	parts := []string{"obedience 0.25", "domestication 0.75", "brave:0.5"}
	if slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(text, part) }) {
		t.Errorf("%q lacks one of %q", text, parts)
	}
}

func TestEventsHaveTheirNames(t *testing.T) {
	for kind, name := range map[EventKind]string{
		ObedienceDelta: "obediencedelta", DomesticationDelta: "domesticationdelta", Domesticated: "domesticated", GoneFeral: "goneferal",
	} {
		same(t, "name", kind.String(), name)
	}
}
