package spectator

import (
	"image"
	"log/slog"
	"path/filepath"
	"testing"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/game/internal/replay"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
	"hearthbond/scenes"
	"hearthbond/scenes/manager"
)

const length = 40 * clock.Second

// watch records a flat world while play steps it, and opens the recording.
func watch(t *testing.T, play func(w *world.World, step world.Editor)) *Spectator {
	t.Helper()
	log, path := slog.New(slog.DiscardHandler), filepath.Join(t.TempDir(), "walk.replay")
	w := world.New(contenttest.Base(), worldsave.Spec{Flat: true}, rules.Defaults(), log)
	recorder := replay.Record(w, t.TempDir(), log)
	defer recorder.Close()
	play(w, recorder.Step)
	if err := <-recorder.SaveTo(path); err != nil {
		t.Fatal(err)
	}
	recording, err := replay.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(recording)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// watchWalk records Astrid walking east while Bjorn stands, and returns where she was at each tick.
func watchWalk(t *testing.T) (s *Spectator, trail []physics.Vec) {
	t.Helper()
	s = watch(t, func(w *world.World, step world.Editor) {
		astrid := step.Join(world.Arrival{Identity: entity.Identity{1}, Name: "Astrid"})
		step.Join(world.Arrival{Identity: entity.Identity{2}, Name: "Bjorn"})
		trail = append(trail, w.Motion(astrid).Body.At)
		for range length {
			step(world.Input{Moves: []intent.MoveCommand{{Player: astrid, Move: intent.Steer(physics.V(1, 0), 0, 0)}}})
			trail = append(trail, w.Motion(astrid).Body.At)
		}
	})
	return s, trail
}

func seek(s *Spectator, tick clock.Tick) {
	for arrived := false; !arrived; {
		arrived = s.Seek(float64(tick))
	}
}

func TestSeekingBackToWhenNobodyWasOnShowsTheFirstPlayer(t *testing.T) {
	const stay = 11 * clock.Second // longer than from one bookmark to the next
	var astrid, bjorn entity.ID
	s := watch(t, func(_ *world.World, step world.Editor) {
		pass := func(ticks clock.Tick) {
			for range ticks {
				step(world.Input{})
			}
		}
		astrid = step.Join(world.Arrival{Identity: entity.Identity{1}, Name: "Astrid"})
		pass(clock.Second)
		step.Leave(astrid)
		pass(stay)
		bjorn = step.Join(world.Arrival{Identity: entity.Identity{2}, Name: "Bjorn"})
		pass(clock.Second)
	})
	seek(s, s.Length())
	last := s.followed
	seek(s, stay)
	if between := s.followed; last != bjorn || between != astrid {
		t.Errorf("it follows %d and then %d, want %d and then %d", last, between, bjorn, astrid)
	}
}

func TestSeekingInAnyOrderShowsWhatWasThere(t *testing.T) {
	s, trail := watchWalk(t)
	for _, tick := range []clock.Tick{900, 12, length, 301, 300, 1} {
		seek(s, tick)
		if at, err := s.View().Motion.Body.At, s.TakeError(); at != trail[tick] || err != nil {
			t.Errorf("at tick %d she is shown at %v, and was at %v (%v)", tick, at, trail[tick], err)
		}
	}
}

type silence struct{ scenes.Speaker }

func (silence) SetAmbience(scenes.Ambience) {}
func (silence) Footstep(content.Footstep)   {}
func (silence) Click()                      {}

func TestTheBarPausesStepsChangesPlayerAndSavesACase(t *testing.T) {
	s, _ := watchWalk(t)
	saved, seconds := "", 0.0
	viewer := manager.NewViewer(s, config.Defaults(), silence{}, func(text string) (string, error) { saved = text; return "a file", nil })
	press := func(keys ...config.Key) {
		for _, devices := range []input.Snapshot{{Keys: keys, JustPressed: keys}, {}, {}} {
			seconds += 0.1
			viewer.Step(input.Reading{Keyboard: devices}, image.Pt(1280, 720), seconds)
		}
	}
	press()
	press("Space")
	paused := s.View().Tick
	if press(); paused < 2 || s.View().Tick != paused {
		t.Fatalf("it paused at tick %d, and is at %d", paused, s.View().Tick)
	}
	if press("E"); s.View().Tick != paused+1 {
		t.Errorf("a step on from tick %d shows %d", paused, s.View().Tick)
	}
	first := s.View().Self.ID
	if press("Tab"); s.View().Self.ID == first {
		t.Error("the view is still the first player's")
	}
	press("F3")
	if press("F4"); saved == "" {
		t.Error("the overlay's case was not saved")
	}
}
