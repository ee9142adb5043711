package invariant

import (
	"log/slog"

	"github.com/fxamacker/cbor/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
)

// Every so often a copy of the world is encoded, loaded, and given the same Inputs for a while.
const (
	reloadEvery  = clock.Minute
	compareAfter = 5 * clock.Second
)

// reloaded is that copy, and the tick at which it was made.
type reloaded struct {
	world *world.World // nil while there is none
	since clock.Tick
}

func (c *Checker) checkReloading() {
	r, tick := &c.reloaded, c.world.Tick()
	if r.world != nil {
		r.world.Step(*c.in)
	}
	switch {
	case c.in.Paused:
	case tick%reloadEvery == 0:
		var err error
		r.world, err = reload(c.world)
		r.since = tick
		c.require(err == nil, SavingIsLossless, "the world does not load: %v", err)
	case tick%reloadEvery == compareAfter && r.world != nil:
		difference := Difference(c.world.Snapshot(), r.world.Snapshot())
		c.require(difference == "", SavingIsLossless, "a copy that was loaded at tick %d %s", r.since, difference)
		r.world = nil
	}
}

// reload returns a copy of a running world that has been through its records' encoding. The ground, which is never changed in place, is shared.
func reload(w *world.World) (*world.World, error) {
	saved, loaded := w.Checkpoint(), worldsave.Checkpoint{}
	grounds := saved.Grounds
	saved.Grounds = nil
	if err := cbor.Unmarshal(Encode(saved), &loaded); err != nil {
		return nil, err
	}
	loaded.Grounds = grounds
	return world.Resume(w.Content(), loaded, slog.New(slog.DiscardHandler))
}
