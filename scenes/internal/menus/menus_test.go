package menus_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/difficulty"
	"hearthbond/gameplay/worldkey"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/scenetest"
)

func TestTheMouseAloneMakesACharacterAndAWorld(t *testing.T) {
	r := scenetest.AtTitle(t)
	for _, label := range []string{"Play", "Shuffle", "Create", "No portals", "Set sail"} {
		r.Click(label)
	}
	if len(r.Started) != 1 || r.Started[0].Character != r.SavedCharacters[0].Name || r.Started[0].World == "" || !r.Started[0].Keys.Has(worldkey.NoPortals) {
		t.Errorf("started %+v", r.Started)
	}
}

func TestKeysAloneMakeAWorldFromTheTypedNameAndSeed(t *testing.T) {
	r := scenetest.AtTitle(t)
	r.Key("Enter")
	r.Type("Þóra")
	r.Key("Enter")
	r.Type("west")
	r.Key("Tab")
	r.Type("42")
	r.Key("Enter")
	if want := []scenes.SessionOptions{{Character: "Þóra", World: "west", Seed: 42}}; !reflect.DeepEqual(r.Started, want) {
		t.Errorf("started %+v, want %+v", r.Started, want)
	}
}

func TestARefusedNameIsExplainedAndCanBeCorrected(t *testing.T) {
	r := scenetest.AtTitle(t)
	r.Key("Enter")
	r.Type("a/")
	r.Key("Enter")
	r.Locate("a name cannot hold a slash")
	r.Key("Backspace")
	r.Key("Enter")
	r.Locate("Set sail")
}

func TestANewWorldNeverOpensAnOldOneOfTheSameName(t *testing.T) {
	r := scenetest.AtTitle(t)
	r.SavedCharacters, r.SavedWorlds = []scenes.Character{{Name: "Astrid"}}, []scenes.World{{Name: "Eldey"}}
	r.Click("Play")
	r.Key("Enter")
	r.Click(contenttest.Base().Text.Say("$ui_new_world"))
	r.Type("eldey")
	if r.Key("Enter"); len(r.Started) > 0 {
		t.Errorf("started %+v", r.Started)
	}
}

func TestAFailedJoinSaysWhyAndKeepsTheForm(t *testing.T) {
	for name, fail := range map[string]func(*scenetest.Rig){
		"at once":       func(r *scenetest.Rig) { r.StartErr = errors.New("wrong password") },
		"while joining": func(r *scenetest.Rig) { r.ClientState, r.ClientErr = client.Gone, errors.New("wrong password") },
	} {
		t.Run(name, func(t *testing.T) {
			r := scenetest.AtTitle(t)
			fail(r)
			r.SavedCharacters = []scenes.Character{{Name: "Astrid"}}
			r.Click(contenttest.Base().Text.Say("$ui_join_friend"))
			r.Key("Enter")
			r.Type("example.test")
			r.Key("Enter")
			r.Idle(2)
			r.Locate("wrong password")
			r.Key("Enter")
			r.Locate("example.test")
		})
	}
}

func TestADownloadShowsItsProgressAndCanBeCancelled(t *testing.T) {
	r := scenetest.AtTitle(t)
	r.SavedCharacters = []scenes.Character{{Name: "Astrid"}}
	r.ClientState, r.Progress = client.Joining, client.Progress{Received: 2_500_000, Total: 12_000_000}
	r.Click(contenttest.Base().Text.Say("$ui_join_friend"))
	r.Key("Enter")
	r.Type("example.test")
	r.Key("Enter")
	r.Idle(2)
	r.Locate("Fetching the host's packs: 2.5 of 12.0 MB")
	if r.Click("Cancel"); r.TimesLeft != 1 {
		t.Errorf("the session was left %d times", r.TimesLeft)
	}
	r.Locate("example.test")
}

func TestANewWorldIsMadeAsHardAsWasChosen(t *testing.T) {
	r := scenetest.AtTitle(t)
	for _, label := range []string{"Play", "Create", "Normal", "Set sail"} {
		r.Click(label)
	}
	if len(r.Started) != 1 || r.Started[0].Difficulty != difficulty.Harsh {
		t.Errorf("started %+v", r.Started)
	}
}

func withSaves(t *testing.T) *scenetest.Rig {
	r := scenetest.AtTitle(t)
	r.SavedCharacters, r.SavedWorlds = []scenes.Character{{Name: "Astrid"}}, []scenes.World{{Name: "Eldey"}}
	r.Click("Play")
	return r
}

func TestARenamedSaveIsTheOneThatContinues(t *testing.T) {
	r := withSaves(t)
	for _, suffix := range []string{"a", "2"} { // the character, and then the world
		r.Click("Manage")
		r.Click("Rename")
		r.Type(suffix)
		r.Key("Enter")
		if suffix == "a" {
			r.Pad(config.PadLeft, config.PadA)
		}
	}
	r.Key("Escape")
	r.Key("Escape")
	if r.Click("Continue"); len(r.Started) != 1 || r.Started[0].Character != "Astrida" || r.Started[0].World != "Eldey2" {
		t.Errorf("started %+v", r.Started)
	}
}

func TestTheLastCharacterIsDeletedAndBroughtBackWithAPad(t *testing.T) {
	r := withSaves(t)
	r.Choose("Manage")
	r.Choose("Delete")
	r.Choose("Delete")
	if r.Pad(config.PadB); len(r.SavedCharacters) > 0 {
		t.Fatalf("the characters are %v", r.SavedCharacters)
	}
	r.Choose("Play")
	r.Choose("Deleted (1)")
	r.Choose("Astrid")
	r.Pad(config.PadUp, config.PadLeft, config.PadA)
	r.Locate("Eldey")
}

func TestAWorldsPageShowsItsSeedAndAsksBeforeItRestores(t *testing.T) {
	r := withSaves(t)
	r.SavedBackups = []scenes.Backup{{ID: "2", Made: time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)}, {ID: "1", Made: time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC)}}
	r.Key("Enter")
	r.Click("Manage")
	if r.Click("Copy"); r.Clipboard != "-9223372036854775808" {
		t.Errorf("copied %q", r.Clipboard)
	}
	r.Click("1 Mar 2026, 09:00")
	r.Key("Enter") // the question opens on no
	r.Click("1 Mar 2026, 09:00")
	if r.Click("Go back"); !slices.Equal(r.Restored, r.SavedBackups[1:]) {
		t.Errorf("restored %v", r.Restored)
	}
	r.Locate("The world is as it was on 1 Mar 2026, 09:00.")
}

func TestQuickStartSaysThatItBringsBondStones(t *testing.T) {
	r := scenetest.AtTitle(t)
	for _, label := range []string{"Play", "Create", "Quick start", "Bond stones"} {
		r.Click(label)
	}
	r.Locate("Quick start always has them.")
	r.Click("Quick start")
	if r.Click("Set sail"); len(r.Started[0].Keys) > 0 {
		t.Errorf("with neither box ticked the keys are %v", r.Started[0].Keys)
	}
}
