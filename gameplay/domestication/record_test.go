package domestication

import (
	"encoding/json"
	"math/rand/v2"
	"testing"
)

func throughJSON[T any](t *testing.T, in T) (out T) {
	t.Helper()
	text, err := json.Marshal(in)
	if err == nil {
		err = json.Unmarshal(text, &out)
	}
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestARecordKeepsTheAgeAndTheRidingDataAndForgetsThePause(t *testing.T) {
	state := State{
		Obedience: 0.75, MinObedience: 0.25, Domestication: 0.5, Domesticated: true, Latch: true,
		Tendencies: Tendencies{"rider": 0.5}, LastGain: 70, Paused: true,
	}
	old := beastIn(state)
	old.now, old.riding = 100, []byte("saddle")
	record := throughJSON(t, old.Save(old.env()))

	b := newBeast()
	b.now = 5000
	b.Load(b.env(), &record)
	state.Paused, state.LastGain, state.TaskRunning, state.NextTick = false, 4970, true, 5000
	same(t, "state", b.Snapshot(), state)
	same(t, "riding data", string(b.riding), "saddle")
	same(t, "events", b.events, []Event{{Kind: ObedienceDelta, New: 0.75}})
}

func TestLoadingFillsInWhatARecordLacks(t *testing.T) {
	full := State{
		Obedience: 0.75, MinObedience: 0.25, Domestication: 1, Domesticated: true, Latch: true,
		Tendencies: Tendencies{"rider": 0.5}, LastGain: -70, Paused: true,
	}
	b := beastIn(full)
	b.Load(b.env(), nil)
	full.TaskRunning = true
	same(t, "after no record", b.Snapshot(), full)

	b.Load(b.env(), &Record{})
	same(t, "after an empty record", b.Snapshot(), State{
		Obedience: 0.25, Domestication: 1, Tendencies: Tendencies{"rider": 0.5}, Paused: true, TaskRunning: true,
	})

	wild := newBeast()
	record := throughJSON(t, wild.Save(wild.env()))
	b.Load(b.env(), &record)
	same(t, "domestication from a wild animal's record", b.Domestication(), 0)
	same(t, "tendencies from it", len(b.Snapshot().Tendencies), 0)
}

func TestSavedFormsShareNothingWithTheComponent(t *testing.T) {
	b := beastIn(State{Tendencies: Tendencies{"rider": 1}})
	record, state := b.Save(b.env()), b.Snapshot()
	b.DeltaTendency("rider", 1)
	b.Load(b.env(), &record)
	b.DeltaTendency("rider", 1)
	b.Restore(state)
	b.DeltaTendency("rider", 1)
	same(t, "strengths", []float64{record.Tendencies["rider"], state.Tendencies["rider"], b.Tendency("rider")}, []float64{1, 1, 2})
}

func (b *beast) live(deed int, amount float64) {
	switch deed {
	case 0:
		b.DeltaObedience(b.env(), amount)
	case 1:
		b.DeltaDomestication(b.env(), amount, nil)
	case 2:
		b.DeltaTendency("rider", amount)
	case 3:
		b.PauseDecay(amount > 0)
	case 4:
		b.hunger = max(amount, 0)
	case 5:
		b.gaining = amount > 0
	case 6:
		b.TryBecomeDomesticated(b.env())
	case 7:
		b.SetMinObedience(b.env(), max(amount, 0))
	default:
		b.wait((amount + 1) * 17)
	}
}

func TestRestoringASnapshotAtAnyMomentChangesNoFuture(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	steady, restored := newBeast(), newBeast()
	for range 5000 {
		deed, amount := random.IntN(12), random.Float64()*2-1
		steady.live(deed, amount)
		restored.live(deed, amount)
		state := throughJSON(t, restored.Snapshot())
		restored.Component = Component{}
		restored.Restore(state)
	}
	same(t, "state", restored.Snapshot(), steady.Snapshot())
	same(t, "events", restored.events, steady.events)
}
