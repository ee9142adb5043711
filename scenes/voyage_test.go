package scenes

import (
	"context"
	"slices"
	"testing"
	"time"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/host"
	"hearthbond/game/input"
	"hearthbond/game/store"
	"hearthbond/game/wire"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// realWorld starts a real host on flat ground, which the rig steps by hand.
type realWorld struct {
	*fakeWorld
	folder    store.Folder
	character *store.Character
	host      *host.Host
	client    *client.Client
	ticks     int
}

func (w *realWorld) CreateCharacter(c Character) (err error) {
	w.character, err = w.folder.CreateCharacter(c.Name, c.Looks)
	return err
}

func (w *realWorld) Start(_ context.Context, v Voyage) (_ Session, err error) {
	w.host, err = host.Open(host.Options{
		Folder: w.folder, World: v.World, Create: &host.Creation{Flat: true, Keys: v.Keys}, Settings: w.settings,
		Clock: func() time.Time { return time.Unix(int64(1e9+w.ticks/60), 0) },
	})
	w.client = client.New(client.Options{Dial: func() *wire.Conn { return w.host.Connect(false) }, Keeper: w.character})
	return w, err
}

func (w *realWorld) Connection() Connection { return w.client }

func (w *realWorld) Leave() error {
	w.client.Close()
	defer w.character.Close()
	return w.host.Close()
}

func (w *realWorld) tick() {
	if w.ticks++; w.host != nil && w.ticks%2 == 0 {
		w.client.Flush()
		w.host.Step()
		w.host.Flush()
	}
}

// walkTo steers with the left stick until the player is near a place, or has
// been carried off by a portal.
func (r *rig) walkTo(goal physics.Vec, within float64) {
	r.Helper()
	epoch := r.view.Motion.Epoch
	for range 60 * 60 {
		way := goal.Sub(r.view.Motion.Body.At)
		if way.Len() < within || r.view.Motion.Epoch != epoch {
			r.idle(10)
			return
		}
		r.hold(1, input.Snapshot{Pad: &input.Pad{Left: way.Unit()}})
	}
	r.Fatalf("stuck at %v on the way to %v", r.view.Motion.Body.At, goal)
}

func TestAPadAlonePlaysFromTheTitleToATripAndABond(t *testing.T) {
	r := atTitle(t)
	folder, err := store.OpenFolder(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	w := &realWorld{fakeWorld: r.fakeWorld, folder: folder}
	r.stage, r.afterTick = New(w, w), w.tick
	t.Cleanup(func() { _ = r.stage.Close() })
	r.idle(2)
	for _, label := range []string{"Play", "Create", "Quick start", "Set sail"} {
		r.choose(label)
	}
	r.idle(30)
	r.expectScreen(nil)
	r.view = w.client.View()

	r.walkTo(physics.V(0, 40), 0.5)
	r.hold(5, padDown(config.PadL2))
	r.hold(5, padDown(config.PadL2, config.PadR3))
	r.idle(20)
	if len(r.view.Globals.Doors) != 1 {
		t.Fatalf("no door opened; told %v", r.stage.play.feed.refusals)
	}
	r.walkTo(r.view.Globals.Doors[0].At, 0)
	stone, _, _ := w.host.World().Locate(w.host.World().Temple())
	if at := r.view.Motion.Body.At; at.Dist(stone) > 6 {
		t.Fatalf("the door led to %v, and not to the temple", at)
	}

	if _, err := w.host.World().Place(world.Staging{Prefab: "Boar", At: stone.Add(physics.V(6, -3)), By: r.view.Self.ID}); err != nil {
		t.Fatal(err)
	}
	r.walkTo(stone.Add(physics.V(-4, 0)), 0.3) // clear of the return field
	r.walkTo(stone, 2)
	r.hold(3, padDown(config.PadL1, config.PadA))
	r.idle(2)
	r.expectScreen(&question{})
	r.pad(config.PadLeft, config.PadA)
	r.idle(30)
	if bonds := r.stage.play.sight().Bonds(); !slices.Equal(bonds, []core.Prefab{"Boar"}) {
		t.Errorf("bonds = %v; told %v", bonds, r.stage.play.feed.refusals)
	}
}
