package world

import (
	"maps"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/world/worldsave"
)

func TestTheReportedChangesAddUpToTheWholeSave(t *testing.T) {
	heard := map[cue.Kind]bool{}
	forEachActivity(t, func(t *testing.T, spec worldsave.Spec, a *activity) {
		shadow := diskOf(t, a.Flush())
		// A record that missed a change is put right by its next, so look often where that is cheap.
		every := 400
		if spec.Flat {
			every = 12
		}
		for range activityTicks {
			_, out := a.step()
			for _, c := range out.Cues {
				heard[c.Cue.Kind] = true
			}
			if a.oneIn(every) {
				shadow.write(t, a.Flush())
				expectSameSave(t, shadow, diskOf(t, a.Snapshot()))
			}
		}
		shadow.write(t, a.Flush())
		if _, faults := Load(contenttest.Base(), shadow.read(t), rules.Defaults(), a.store.Log); faults != nil {
			t.Errorf("loading: %v", faults)
		}
	})
	for _, kind := range []cue.Kind{
		cue.Build, cue.Dismantle, cue.Chop, cue.Hit, cue.Death, cue.Eat, cue.Tamed, cue.Bond, cue.DoorOpen, cue.DoorClose, cue.Travel, cue.Drop, cue.Craft, cue.Creak,
	} {
		if !heard[kind] {
			t.Errorf("the activity never came to %v", kind)
		}
	}
}

func TestTheOutputsAddUpToEveryThingThatClientsSee(t *testing.T) {
	forEachActivity(t, func(t *testing.T, _ worldsave.Spec, a *activity) {
		visible := func() map[entity.ID]entity.Thing {
			all := map[entity.ID]entity.Thing{}
			for thing := range a.store.AllThings() {
				all[thing.ID()] = *thing.Visible()
			}
			return all
		}
		told := visible()
		for tick := range activityTicks {
			_, out := a.step()
			for _, thing := range out.Things {
				told[thing.ID] = thing
			}
			for _, gone := range out.Gone {
				delete(told, gone.ID)
			}
			if tick%(2*clock.Second) == 0 && !maps.Equal(told, visible()) {
				t.Fatalf("by step %d clients have been told something else than there is", tick)
			}
		}
	})
}

func TestASleepingWorldReportsNoChanges(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 0, 5)
	s.place("Boar", 300, 0, p)
	s.place("piece_chest_wood", 300, 5, p)
	s.Leave(p.ID)
	s.Flush()
	s.run(clock.Minute)
	if save := s.Flush(); len(save.Things)+len(save.Creatures)+len(save.Players)+len(save.Grounds) != 0 {
		t.Errorf("flushed %+v", save)
	}
}
