package hud_test

import (
	"slices"
	"testing"

	"hearthbond/config"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/placementcase"
	"hearthbond/scenes/internal/scenetest"
)

func TestF3ShowsTheOverlayAndF4SavesTheHostsCase(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Key("F4")
	r.Key("F3")
	r.ExpectIntents(intent.AskTrace{})
	trace := placementcase.Meadow(contenttest.Base()).Search()
	r.News.Trace = &trace
	r.Key("F4")
	if !r.OnHUD("Spots tried") || !r.OnHUD("Your last try") || !slices.Equal(r.Scenarios, []string{placementcase.Scenario(contenttest.Base(), trace)}) {
		t.Errorf("the overlay is not whole, or saved %q", r.Scenarios)
	}
	if problems := r.Scene.LayoutHUD().LayoutProblems(func(string) bool { return false }); len(problems) > 0 {
		t.Error(problems)
	}
	if r.Key("F3"); r.OnHUD("Spots tried") {
		t.Error("the overlay stays")
	}
}

func TestTheOverlayAsksAgainOnlyWhenItsAnswerMayHaveChanged(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Key("F3")
	r.Idle(100)
	r.ExpectIntents(intent.AskTrace{})
	r.News.Cues = []cue.Cue{{Kind: cue.Deny}}
	r.Idle(5)
	r.ExpectIntents(intent.AskTrace{})
	r.World.Self.Bed = 9
	r.Idle(5)
	r.ExpectIntents(intent.AskTrace{})
}

func TestAPadShowsTheOverlayAndSavesItsCaseFromTheMenu(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Pad(config.PadStart)
	r.Choose("Placement overlay")
	if !r.OnHUD("Spots tried") {
		t.Fatal("the overlay is not shown")
	}
	r.Pad(config.PadStart)
	if problems := r.UI.LayoutProblems(func(string) bool { return false }); len(problems) > 0 {
		t.Error(problems)
	}
	if r.Choose("Save as a scenario"); len(r.Scenarios) != 1 {
		t.Errorf("saved %q", r.Scenarios)
	}
}
