package settings_test

import (
	"errors"
	"image"
	"reflect"
	"slices"
	"testing"

	"hearthbond/config"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/scenes/internal/scenetest"
)

func TestRebindingShowsAConflictAndKeepsTheMenu(t *testing.T) {
	r := scenetest.AtTitle(t)
	r.Click("Settings")
	r.Click("Keyboard")
	r.Click("W")
	r.Key("Q")
	if got := r.Config.Player.Keys[config.MoveUp].Press; got != "Q" {
		t.Fatalf("MoveUp is bound to %q", got)
	}
	r.Locate("The same buttons also do: Whistle.")
	r.Key("R")
	if got := r.Config.Player.Keys[config.MoveUp].Press; got != "W" {
		t.Errorf("MoveUp is bound to %q after asking for the default", got)
	}
	for range config.NumActions {
		r.Key("X")
		r.Key("ArrowDown")
	}
	r.Join().Key("Escape")
	r.Locate(contenttest.Base().Text.Say("$ui_resume"))
}

func TestTheFocusStaysOnItsControlAsTheInterfaceIsScaled(t *testing.T) {
	r := scenetest.AtTitle(t)
	r.Choose("Settings")
	r.Pad(config.PadDown, config.PadDown)
	r.Resize(image.Pt(1000, 1400))
	r.Pad(slices.Repeat([]config.PadButton{config.PadLeft}, 5)...)
	if got := r.Config.Player.Video; got.InterfaceScale != 0.75 || got.Fullscreen {
		t.Errorf("video = %+v, want only a scale of 0.75", got)
	}
}

func TestAHostSettingIsTypedAndABadOneChangesNothing(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Key("Escape")
	r.Click("Settings")
	r.Click("Town Portal")
	for _, typed := range []string{"9", "x"} {
		r.Key("Enter")
		r.Key("Home")
		r.Type(typed)
		r.Key("Enter")
		if got := r.Config.Rules.Portal.Cooldown.Seconds(); got != 9300 {
			t.Errorf("after typing %q the cooldown is %v s", typed, got)
		}
	}
}

func TestRestoringATabsDefaultsSaysSoIfItFails(t *testing.T) {
	r := scenetest.AtTitle(t)
	r.Config.Player.Video.LowEffects = config.On
	r.Click("Settings")
	restore := func() {
		r.Click(contenttest.Base().Text.Say("$ui_restore_all"))
		r.Click(contenttest.Base().Text.Say("$ui_restore_all"))
	}
	r.SetErr = errors.New("the disk is full")
	restore()
	r.Locate("the disk is full")
	r.Key("Enter")
	r.SetErr = nil
	if restore(); r.Config.Player.Video.LowEffects != config.Automatic {
		t.Error("the default did not come back")
	}
}

func TestSettingsShowButtonLabelsAndNotFileSyntax(t *testing.T) {
	r := scenetest.AtTitle(t)
	r.Click("Settings")
	r.Click("Keyboard")
	r.Locate("Alt + H")
	r.Click("Pad")
	r.Locate("L1 + A")
	r.Click("Server")
	r.Locate("Allowed: text of up to 48 characters.")
}

func TestThePasswordIsMaskedUntilItIsEdited(t *testing.T) {
	r := scenetest.AtTitle(t)
	r.Config.Server.Password = "mead"
	r.Click("Settings")
	r.Click("Server")
	if _, shown := r.Find("mead"); shown {
		t.Error("the password is shown")
	}
	r.Click(config.Mask)
	r.Locate("mead")
}

// atRow opens a tab, and walks down to a setting.
func atRow(t *testing.T, tab, label string) *scenetest.Rig {
	r := scenetest.AtTitle(t)
	r.Click("Settings")
	r.Click(tab)
	r.WalkToRow(label)
	return r
}

func TestSpeciesAndTheirYoungAreTickedByName(t *testing.T) {
	r := atRow(t, "Bonds", "Species: List")
	r.Pad(config.PadA)
	r.Click("Wolf")
	r.Click("Sheep")
	if list := r.Config.Rules.Bond.List; slices.Contains(list, "Wolf") || !slices.Contains(list, "Sheep") || !slices.Contains(list, "Boar") {
		t.Errorf("the list is %v", list)
	}
	r = atRow(t, "Bonds", "Species: Young")
	r.Pad(config.PadA)
	r.Click(contenttest.Base().Text.Name("Boar_piggy"))
	r.Click(contenttest.Base().Text.Name("Sheep_lamb"))
	if young := r.Config.Rules.Bond.Young; young["Boar_piggy"] != "" || young["Sheep_lamb"] != "Sheep" || young["Wolf_cub"] != "Wolf" {
		t.Errorf("the young are %v", young)
	}
}

func TestAStoneIsEditedWithPickersAndSavedOnlyWhenDone(t *testing.T) {
	r, usual := atRow(t, "Bonds", "Stones: Boar"), config.Defaults().Rules.Bond.Stones.Lines
	edit := func() {
		r.Pad(config.PadA)
		r.Click("Add a material")
		r.Click("Amber")
	}
	edit()
	if r.Pad(config.PadB); !reflect.DeepEqual(r.Config.Rules.Bond.Stones.Lines, usual) {
		t.Errorf("going back left %v", r.Config.Rules.Bond.Stones.Lines)
	}
	edit()
	r.Click("Done")
	boar := usual["Boar"]
	boar.Cost = append(boar.Cost, entity.Stack{Item: "Amber", Count: 1})
	if usual["Boar"] = boar; !reflect.DeepEqual(r.Config.Rules.Bond.Stones.Lines, usual) {
		t.Errorf("the stones are %v", r.Config.Rules.Bond.Stones.Lines)
	}
}

func TestNoResetLiftsThePasswordUnasked(t *testing.T) {
	r := atRow(t, "Server", "Password")
	r.Config.Server.Password, r.Config.Server.Port, r.Config.Server.Admins = "mead", 9, []entity.Identity{{1}}
	r.Key("R")
	r.Key("Enter") // the question opens on no
	r.Click("Restore defaults")
	r.Click("Restore defaults")
	if got := r.Config.Server; got.Password != "mead" || len(got.Admins) != 1 || got.Port != config.Defaults().Server.Port {
		t.Errorf("the server's settings are %+v", got)
	}
}
