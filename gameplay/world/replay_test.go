package world

import (
	"reflect"
	"sync"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/testsize"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

func TestRecordedInputsReplayToTheSameWorld(t *testing.T) {
	forEachActivity(t, func(t *testing.T, spec worldsave.Spec, a *activity) {
		var recording [][]byte
		for range activityTicks {
			in, _ := a.step()
			recording = append(recording, encode(t, in))
			// Neither of these is an Input, so neither may matter.
			if a.oneIn(100) {
				a.Recycle(a.Flush())
				queryAll(a.World, a.known)
			}
		}
		replay := activityWorld(spec)
		for _, encoded := range recording {
			replay.Step(decode[Input](t, encoded))
		}
		expectSameSave(t, diskOf(t, replay.Snapshot()), diskOf(t, a.Snapshot()))
		if !reflect.DeepEqual(queryAll(replay, a.known), queryAll(a.World, a.known)) {
			t.Error("the replay saves the same, but shows something else")
		}
	})
}

func TestEveryKindOfIntentSurvivesEncoding(t *testing.T) {
	var in Input
	for i, kind := range append(intent.Kinds(), intent.Use{Target: 3, Alt: true, Sacrifices: []entity.ID{4}}) {
		in.Intents = append(in.Intents, intent.Request{Player: entity.ID(i), Intent: kind})
	}
	if got := decode[Input](t, encode(t, in)); !reflect.DeepEqual(got, in) {
		t.Errorf("decoded %+v", got)
	}
	for _, kind := range []int{-1, len(intent.Kinds())} {
		if err := cbor.Unmarshal(encode(t, map[int]int{2: kind, 3: 0}), new(intent.Request)); err == nil {
			t.Errorf("an intent of kind %d was decoded", kind)
		}
	}
}

// answers is what queryAll was told.
type answers struct {
	Sightings []Sighting
	Things    []entity.Thing
	Profiles  []entity.Profile
	Statuses  []Status
	Selves    []view.Self
	Journals  []view.Journal
	Motions   []entity.Motion
	Globals   view.Globals
	Around    []entity.Thing
	Wood      int
}

func queryAll(w *World, known []entity.ID) answers {
	got := answers{Sightings: w.Players(nil), Globals: w.Globals(), Wood: w.Stock("Wood")}
	for _, camp := range camps {
		for zone := range terrain.ZonesIn(physics.Around(camp, 20)) {
			got.Sightings, got.Things = w.CreaturesIn(zone, got.Sightings), w.ThingsIn(zone, got.Things)
		}
		got.Around = append(got.Around, w.Case(camp, 0).Patch.Things...)
	}
	for _, seen := range got.Sightings {
		status, _ := w.Inspect(seen.Pose.ID)
		got.Profiles, got.Statuses = append(got.Profiles, w.Profile(seen.Pose.ID)), append(got.Statuses, status)
	}
	for _, id := range known {
		got.Selves, got.Journals, got.Motions = append(got.Selves, w.Self(id)), append(got.Journals, w.Journal(id)), append(got.Motions, w.Motion(id))
	}
	w.Case(physics.V(-300, 100), 0) // where nobody has been
	return got
}

// This finds most under the race detector.
func TestGoroutinesMayQueryAtOnceAndChangeNothing(t *testing.T) {
	a := newActivity(worldsave.Spec{Seed: 5}, 1)
	for range 30 * clock.Second {
		a.step()
	}
	before := diskOf(t, a.Snapshot())
	var got [4]answers
	var group sync.WaitGroup
	for i := range got {
		group.Go(func() {
			a.Overview()
			a.Snapshot()
			for range 5 {
				got[i] = queryAll(a.World, a.known)
			}
		})
	}
	group.Wait()
	for _, other := range got[1:] {
		if !reflect.DeepEqual(other, got[0]) {
			t.Fatal("two goroutines got different answers")
		}
	}
	expectSameSave(t, diskOf(t, a.Snapshot()), before)
}

func resumed(t *testing.T, w *World) *World {
	t.Helper()
	copied, err := Resume(w.store.Content, decode[worldsave.Checkpoint](t, encode(t, w.Checkpoint())), w.store.Log)
	if err != nil {
		t.Fatal(err)
	}
	return copied
}

// A fresh copy hashes every entity, so this also finds a change that the store missed.
func TestAWorldResumedAtAnyTickHasTheSameHashesEverAfter(t *testing.T) {
	forEachActivity(t, func(t *testing.T, _ worldsave.Spec, a *activity) {
		copied := resumed(t, a.World)
		for range activityTicks {
			in, _ := a.step()
			copied.Step(in)
			if a.oneIn(testsize.Of(600, 150)) {
				copied = resumed(t, a.World)
			}
			want, _ := a.Hash(nil)
			if got, _ := copied.Hash(nil); got != want {
				expectSameSave(t, diskOf(t, copied.Snapshot()), diskOf(t, a.Snapshot()))
				t.Fatalf("at tick %d the hashes differ, with the sessions\n%+v and\n%+v", a.Tick(), copied.Checkpoint().Sessions, a.Checkpoint().Sessions)
			}
		}
	})
}

func TestHashListsTheEntitiesThatChanged(t *testing.T) {
	s := flatFixture(t)
	wall := s.place("woodwall", 10, 10, nil)
	s.place("woodwall", 20, 10, nil)
	before, _ := s.Hash(nil)
	if again, changed := s.Hash(nil); again != before || len(changed) > 0 {
		t.Errorf("with no step between, %v changed", changed)
	}
	s.Step(Input{Paused: true, Edits: []Edit{{Remove: wall}}})
	if after, changed := s.Hash(nil); after == before || !reflect.DeepEqual(changed, []EntityHash{{ID: wall}}) {
		t.Errorf("with wall %d gone, %v changed", wall, changed)
	}
}

// A running world keeps its notes on a sleeping zone's creatures as they were, and a resumed one makes them anew.
func TestWhatEndsWhileAZoneSleepsChangesNoResumedWorld(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 260, 0)
	var deer []entity.ID
	for i := range 2 * creature.IdleThinkEvery { // so that some have each turn, near and far
		deer = append(deer, s.place("Deer", 300+2*float64(i), 0, nil))
	}
	s.run(clock.Second)
	for _, id := range deer {
		c := s.store.EditCreature(id)
		c.ExposedUntil = s.Tick() + clock.Second
		c.Occupy(entity.Reeling, c.ExposedUntil)
	}
	s.run(1)
	bodies.Teleport(s.store, p, physics.Vec{})
	s.run(2 * clock.Second)

	worlds := [...]*World{s.World, resumed(t, s.World)}
	for _, w := range worlds {
		bodies.Teleport(w.store, w.store.EditPlayer(p.ID), physics.V(295, 3))
		for range clock.Second {
			w.Step(Input{Now: s.clock})
		}
	}
	expectSameSave(t, diskOf(t, worlds[1].Snapshot()), diskOf(t, worlds[0].Snapshot()))
}
