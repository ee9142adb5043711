package menus_test

import (
	"errors"
	"testing"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/scenetest"
)

func TestACodeIsPastedByItsButtonOrByKeys(t *testing.T) {
	for name, paste := range map[string]func(*scenetest.Rig){
		"button": func(r *scenetest.Rig) { r.Click("Paste code") },
		"keys": func(r *scenetest.Rig) {
			r.Key("V") // alone it pastes nothing
			r.Hold(1, input.Snapshot{Keys: []config.Key{config.LeftControl}})
			r.Hold(1, input.Snapshot{Keys: []config.Key{config.LeftControl, "V"}})
			r.Idle(1)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := scenetest.AtTitle(t)
			r.SavedCharacters, r.StartErr = []scenes.Character{{Name: "Astrid"}}, errors.New("nobody there")
			r.Click("Join a friend")
			r.Key("Enter")
			r.Clipboard = "HB1/AB\r\nCD\n"
			paste(r)
			r.Click("Join")
			r.Idle(2)
			if r.Locate("nobody there"); r.Started[0].Address != "HB1/AB CD" {
				t.Errorf("started %+v", r.Started)
			}
		})
	}
}
