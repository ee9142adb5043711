package manager_test

import (
	"slices"
	"testing"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/input"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/worldkey"
	"hearthbond/scenes/internal/menus"
	"hearthbond/scenes/internal/scenetest"
)

func TestASessionIsLeftExactlyOnceHoweverItEnds(t *testing.T) {
	for name, end := range map[string]func(*scenetest.Rig){
		"from the menu":   func(r *scenetest.Rig) { r.Join().Key("Escape"); r.Click("Save and leave") },
		"with the window": func(r *scenetest.Rig) { r.Join() },
		"by the host":     func(r *scenetest.Rig) { r.Join().ClientState = client.Gone; r.Idle(3) },
		"before it started": func(r *scenetest.Rig) {
			r.Key("Enter")
			r.Key("Enter")
			r.Hold(1, input.Snapshot{Keys: []config.Key{"Enter"}})
		},
		"before it had come": func(r *scenetest.Rig) { r.ClientState = client.Joining; r.Join().Key("Escape") },
	} {
		r := scenetest.AtTitle(t)
		end(r)
		if err := r.Manager.Close(); err != nil || r.TimesLeft != 1 {
			t.Errorf("%s: left %d times, %v", name, r.TimesLeft, err)
		}
	}
}

func TestAPadAloneLeadsFromTheTitleToNamingAWolf(t *testing.T) {
	r := scenetest.AtTitle(t)
	r.Choose("Play")
	r.Pad(config.PadA) // the name's box opens the on-screen keyboard
	for _, letter := range []string{"U", "l", "f"} {
		r.Choose(letter)
	}
	r.Pad(config.PadStart)
	r.Choose("Create")
	r.Choose("Quick start")
	r.Choose("Set sail")
	r.Idle(2)
	if len(r.Started) != 1 || r.Started[0].Character != "Ulf" || !slices.Equal(r.Started[0].Keys, worldkey.Set{worldkey.QuickStart}) {
		t.Fatalf("started %+v", r.Started)
	}
	r.ExpectScreen(nil)

	wolf := r.Tame("Wolf", "")
	r.Hold(30, scenetest.PadDown(config.PadA))
	r.Idle(1)
	r.Choose(contenttest.Base().Text.Say("$offer_name"))
	r.Pad(config.PadA)
	r.Choose("G")
	r.Choose("o")
	r.Choose("Done")
	r.ExpectIntents(intent.Label{Target: wolf, Text: "Go"})
	r.ExpectScreen(nil)
}

func TestTheLabOpensFromTheTitleAndGoesBackToIt(t *testing.T) {
	r := scenetest.AtTitle(t)
	r.Click("Placement lab")
	if r.Click("Save as a scenario"); len(r.Scenarios) != 1 {
		t.Errorf("saved %q", r.Scenarios)
	}
	r.Key("Escape")
	r.ExpectScreen(&menus.Title{})
}
