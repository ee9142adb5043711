package invariant

import (
	"bytes"
	"cmp"
	"fmt"
	"log/slog"

	"github.com/fxamacker/cbor/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
)

// Every so often a copy of the world is encoded, loaded, and given the same Inputs for a while.
const (
	twinEvery = clock.Minute
	twinLives = 5 * clock.Second
)

type twin struct {
	world *world.World // nil while there is none
	since clock.Tick
}

func (c *Checker) checkTwin() {
	t, tick := &c.twin, c.world.Tick()
	if t.world != nil {
		t.world.Step(*c.in)
	}
	switch {
	case c.in.Paused:
	case tick%twinEvery == 0:
		var err error
		t.world, err = reload(c.world)
		t.since = tick
		c.require(err == nil, SavingIsLossless, "the world does not load: %v", err)
	case tick%twinEvery == twinLives && t.world != nil:
		difference := Difference(c.world.Snapshot(), t.world.Snapshot())
		c.require(difference == "", SavingIsLossless, "a copy that was loaded at tick %d %s", t.since, difference)
		t.world = nil
	}
}

// reload returns a copy of a running world that has been through its records' encoding. The ground, which is never changed in place, is shared.
func reload(w *world.World) (*world.World, error) {
	saved, loaded := w.Checkpoint(), worldsave.Checkpoint{}
	grounds := saved.Grounds
	saved.Grounds = nil
	if err := cbor.Unmarshal(encode(saved), &loaded); err != nil {
		return nil, err
	}
	loaded.Grounds = grounds
	return world.Resume(w.Content(), loaded, slog.New(slog.DiscardHandler))
}

var canonical, _ = cbor.CoreDetEncOptions().EncMode() // the library's own options are valid

func encode[T any](record T) []byte {
	encoded, _ := canonical.Marshal(record) // saving does the same, and reports what fails
	return encoded
}

// Difference says how the second of two whole saves, with their records in order, differs from the first, or nothing.
func Difference(want, got worldsave.Save) string {
	return cmp.Or(
		firstDifference([]worldsave.Header{want.Header}, []worldsave.Header{got.Header}),
		firstDifference(want.Players, got.Players),
		firstDifference(want.Creatures, got.Creatures),
		firstDifference(want.Things, got.Things),
	)
}

func firstDifference[T any](want, got []T) string {
	for i := range min(len(want), len(got)) {
		if a, b := encode(&want[i]), encode(&got[i]); !bytes.Equal(a, b) {
			return fmt.Sprintf("has the %T\n%s\nin place of\n%s", want[i], diagnose(b), diagnose(a))
		}
	}
	if len(want) != len(got) {
		return fmt.Sprintf("has %d of %T in place of %d", len(got), *new(T), len(want))
	}
	return ""
}

func diagnose(encoded []byte) string {
	notation, _ := cbor.Diagnose(encoded) // it has just been encoded
	return notation
}
