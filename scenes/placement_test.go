package scenes

import (
	"slices"
	"testing"

	"hearthbond/config"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/sketch"
)

func (r *rig) hudShows(label string) bool {
	r.stage.play.layHUD(r.stage)
	for text := range r.stage.hud.Lines {
		if text == label {
			return true
		}
	}
	return false
}

func TestF3ShowsTheOverlayAndF4SavesTheHostsCase(t *testing.T) {
	r := inPlay(t)
	r.key("F4")
	r.key("F3")
	r.expect(core.AskTrace{})
	trace := sketch.Meadow().Search()
	r.news.Trace = &trace
	r.key("F4")
	if !r.hudShows("Spots tried") || !r.hudShows("Your last try") || !slices.Equal(r.saved, []string{sketch.Scenario(trace)}) {
		t.Errorf("the overlay is not whole, or saved %q", r.saved)
	}
	if faults := r.stage.hud.Faults(func(string) bool { return false }); len(faults) > 0 {
		t.Error(faults)
	}
	if r.key("F3"); r.hudShows("Spots tried") {
		t.Error("the overlay stays")
	}
}

func TestTheOverlayAsksAgainOnlyWhenItsAnswerMayHaveChanged(t *testing.T) {
	r := inPlay(t)
	r.key("F3")
	r.idle(100)
	r.expect(core.AskTrace{})
	r.news.Cues = []core.Cue{{Kind: core.CueDeny}}
	r.idle(5)
	r.expect(core.AskTrace{})
	r.view.Self.Bed = 9
	r.idle(5)
	r.expect(core.AskTrace{})
}

func TestAPadShowsTheOverlayAndSavesItsCaseFromTheMenu(t *testing.T) {
	r := inPlay(t)
	r.pad(config.PadStart)
	r.choose("Placement overlay")
	if !r.hudShows("Spots tried") {
		t.Fatal("the overlay is not shown")
	}
	r.pad(config.PadStart)
	if faults := r.stage.ui.Faults(func(string) bool { return false }); len(faults) > 0 {
		t.Error(faults)
	}
	if r.choose("Save as a scenario"); len(r.saved) != 1 {
		t.Errorf("saved %q", r.saved)
	}
}

func TestTheLabOpensFromTheTitleAndGoesBackToIt(t *testing.T) {
	r := atTitle(t)
	r.click("Placement lab")
	if r.click("Save as a scenario"); len(r.saved) != 1 {
		t.Errorf("saved %q", r.saved)
	}
	r.key("Escape")
	r.expectScreen(&title{})
}
