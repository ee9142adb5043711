package manager_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/devtools/testhost"
	"hearthbond/game/input"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/scenetest"
	"hearthbond/scenes/manager"
)

// realWorld starts a real host on flat ground, which the rig steps by hand.
type realWorld struct {
	*scenetest.Fake
	t       *testing.T
	world   *world.World
	editor  world.Editor
	clients []*client.Client
	// join and stepHost are nil until the host has started.
	join     func(character string) *client.Client
	stepHost func()
	ticks    int
}

func onRealWorld(t *testing.T) (*scenetest.Rig, *realWorld) {
	r := scenetest.AtTitle(t)
	w := &realWorld{Fake: r.Fake, t: t}
	r.Manager, r.AfterTick = manager.New(contenttest.Base(), w, w), w.tick
	t.Cleanup(func() { _ = r.Manager.Close() })
	r.Idle(2)
	return r, w
}

func (w *realWorld) Start(_ context.Context, options scenes.SessionOptions) (scenes.Session, error) {
	if options.Beside != nil {
		w.clients = append(w.clients, w.join(options.Character))
		return realSession{&scenetest.Fake{Name: options.Character, Guest: true}, w.clients[len(w.clients)-1]}, nil
	}
	h, first := testhost.Flat(w.t, options.Character, w.Config, options.Keys, func() time.Time { return time.Unix(int64(1e9+w.ticks/60), 0) })
	w.world, w.editor, w.clients = h.World(), h.Editor(), []*client.Client{first}
	w.join = func(character string) *client.Client { return testhost.JoinByPipe(w.t, character, h) }
	w.stepHost = func() {
		for _, c := range w.clients {
			c.Flush()
		}
		h.Step()
		h.Flush()
	}
	return realSession{&scenetest.Fake{Name: options.Character}, first}, nil
}

type realSession struct {
	*scenetest.Fake
	client *client.Client
}

func (s realSession) Connection() scenes.Connection { return s.client }

func (w *realWorld) tick() {
	if w.ticks++; w.stepHost != nil && w.ticks%2 == 0 {
		w.stepHost()
	}
}

// walkTo steers with the left stick until the player is near a place, or has
// been carried off by a portal.
func walkTo(r *scenetest.Rig, goal physics.Vec, within float64) {
	r.Helper()
	epoch := r.World.Motion.Epoch
	for range 60 * 60 {
		way := goal.Sub(r.World.Motion.Body.At)
		if way.Len() < within || r.World.Motion.Epoch != epoch {
			r.Idle(10)
			return
		}
		r.Hold(1, input.Snapshot{Pad: &input.Pad{Left: way.Unit()}})
	}
	r.Fatalf("stuck at %v on the way to %v", r.World.Motion.Body.At, goal)
}

// bump walks at a place for a second, whether or not the player gets there.
func bump(r *scenetest.Rig, goal physics.Vec) {
	for range 60 {
		r.Hold(1, input.Snapshot{Pad: &input.Pad{Left: goal.Sub(r.World.Motion.Body.At).Unit()}})
	}
}

func TestAPadAlonePlaysFromTheTitleToATripAndABond(t *testing.T) {
	r, w := onRealWorld(t)
	for _, label := range []string{"Play", "Create", "Quick start", "Set sail"} {
		r.Choose(label)
	}
	r.Idle(30)
	r.ExpectScreen(nil)
	r.World = w.clients[0].View()

	walkTo(r, physics.V(0, 40), 0.5)
	r.Hold(5, scenetest.PadDown(config.PadL2))
	r.Hold(5, scenetest.PadDown(config.PadL2, config.PadR3))
	r.Idle(20)
	if len(r.World.Globals.Doors) != 1 {
		t.Fatalf("no door opened")
	}
	walkTo(r, r.World.Globals.Doors[0].At, 0)
	stone, _, _ := w.world.Locate(w.world.Temple())
	if at := r.World.Motion.Body.At; at.Dist(stone) > 6 {
		t.Fatalf("the door led to %v, and not to the temple", at)
	}

	if _, err := w.editor.Place(world.Placement{Prefab: "Boar", At: stone.Add(physics.V(6, -3)), By: r.World.Self.ID}); err != nil {
		t.Fatal(err)
	}
	walkTo(r, stone.Add(physics.V(-4, 0)), 0.3) // clear of the return field
	walkTo(r, stone, 2)
	r.Hold(3, scenetest.PadDown(config.PadL1, config.PadA))
	r.Idle(2)
	r.ExpectScreen(&dialog.Confirm{})
	r.Pad(config.PadLeft, config.PadA)
	r.Idle(30)
	if bonds := interact.Of(r.World, w.clients[0].Rules()).Bonds(); !slices.Equal(bonds, []entity.Prefab{"Boar"}) {
		t.Errorf("bonds = %v", bonds)
	}
}
