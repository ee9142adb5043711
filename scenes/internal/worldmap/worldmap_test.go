package worldmap_test

import (
	"testing"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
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

func TestAPinIsEditedOverTheMapAndCanBePutBack(t *testing.T) {
	r := scenetest.InPlay(t)
	r.World.Journal.Pins = []view.Marker{{At: physics.V(3, 0), Label: "or"}}
	r.Key("M")
	r.Key("Enter")
	r.Locate(r.World.WorldName)
	r.Type("em")
	r.Key("Backspace")
	r.Pad(config.PadDown)
	for range r.World.Content.Game.PinIcons {
		r.Pad(config.PadRight)
	}
	r.Pad(config.PadA)
	r.Choose("Done")
	edited := intent.Pin{At: physics.V(3, 0), Text: "ore", Icon: "Torch"}
	r.ExpectIntents(edited)

	r.World.Journal.Pins = []view.Marker{{At: edited.At, Label: edited.Text, Icon: edited.Icon}}
	r.Key("X")
	r.World.Journal.Pins = nil
	r.Key("X")
	r.Key("X")
	r.ExpectIntents(intent.Pin{At: edited.At, Remove: true}, edited)

	r.Key("Enter")
	r.Key("Escape")
	r.ExpectIntents()
	r.Locate(r.World.WorldName)
}

func TestAWaystoneListsWhereThePlayerMayGoAndSendsThemThere(t *testing.T) {
	r := scenetest.InPlay(t)
	r.World.Globals.Waystones = []view.Waystone{
		{ID: 7, At: physics.V(300, 0), Label: "Mine"}, {ID: 8, At: physics.V(0, 300), Label: "Secret", Owner: 2}, {ID: 9, At: physics.V(-300, 0), Label: "Harbour"},
	}
	r.OpenThing("portal_stone")
	if _, shown := r.Find("Secret"); shown {
		t.Error("another's private stone is listed")
	}
	r.Pad(config.PadDown, config.PadA)
	r.ExpectIntents(intent.Journey{Target: r.World.Self.Opened, To: 9}, intent.Close{})
	r.ExpectScreen(nil)

	r.OpenThing("portal_stone")
	r.Click("Mine")
	r.ExpectIntents(intent.Journey{Target: r.World.Self.Opened, To: 7}, intent.Close{})
}

func TestALoneWaystoneLeadsNowhere(t *testing.T) {
	r := scenetest.InPlay(t)
	r.OpenThing("portal_stone")
	r.Key("Enter")
	r.Key("Escape")
	r.ExpectIntents(intent.Close{})
}
