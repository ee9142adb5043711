package worldmap_test

import (
	"testing"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/view"
	"hearthbond/scenes/internal/scenetest"
)

func TestTheMapPinsAndUnpinsUnderTheCursor(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Key("M")
	r.Hold(20, input.Snapshot{Keys: []config.Key{"D"}})
	r.Key("Enter")
	r.Type("ore")
	r.Key("Enter")
	pin, _ := r.Intents[0].(intent.Pin)
	if pin.Text != "ore" || pin.At.X < 50 || pin.At.Y != 0 {
		t.Fatalf("sent %+v, want a pin to the east", r.Intents)
	}
	r.World.Journal.Pins = []view.Marker{{At: pin.At}}
	r.Key("X")
	r.ExpectIntents(pin, intent.Pin{At: pin.At, Remove: true})
}
