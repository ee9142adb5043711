package scenes

import (
	"testing"

	"hearthbond/config"
	"hearthbond/gameplay/core"
)

func (r *rig) onHUD(text string) bool {
	for _, lay := range []func(*Stage){r.stage.play.layHUD, r.stage.play.layAlerts} {
		lay(r.stage)
		for line := range r.stage.hud.Lines {
			if line == text {
				return true
			}
		}
	}
	return false
}

func TestANoticeShowsForAWhileAndAReplyOnlyInTheConsole(t *testing.T) {
	for _, channel := range []core.Channel{core.Aside, core.Refusal, core.Herald, core.Talk, core.Reply} {
		r := inPlay(t)
		if r.tell(channel, "Hail"); r.onHUD("Hail") != (channel != core.Reply) {
			t.Errorf("channel %d: shown at first: %v", channel, r.onHUD("Hail"))
		}
		if r.stage.seconds += 15; r.onHUD("Hail") {
			t.Errorf("channel %d: still shown after 15 s", channel)
		}
		r.key("F5")
		if _, shown := r.find("Hail"); shown != (channel == core.Reply) {
			t.Errorf("channel %d: shown in the console: %v", channel, shown)
		}
	}
}

func TestARefusalShowsOverAMenu(t *testing.T) {
	r := inPlay(t)
	r.key("Tab")
	if r.tell(core.Refusal, "No room"); !r.onHUD("No room") {
		t.Error("the menu hides the refusal")
	}
}

func TestBothBuffsCountDown(t *testing.T) {
	r := inPlay(t)
	r.view.Self.RestsUntil, r.view.Globals.Doors = 272_000, []core.Door{{Caster: me, Ends: 872_000}}
	r.view.Now = 2000
	for _, text := range []string{"Nowhere Like Home", "14:30", "The Tome Rests", "4:30"} {
		if !r.onHUD(text) {
			t.Errorf("%q is missing", text)
		}
	}
}

func TestCaptionsShowOnlyWhenAskedForAndPointToTheSound(t *testing.T) {
	r := inPlay(t)
	howl := core.Cue{Kind: core.CueVoice, Prefab: "Wolf"}
	howl.At.X = 20
	r.news.Cues = []core.Cue{howl}
	for _, wanted := range []bool{false, true} {
		r.settings.Player.Captions = wanted
		if r.idle(1); r.onHUD("Wolf calls ›") != wanted {
			t.Errorf("with captions set to %v, the caption shows: %v", wanted, !wanted)
		}
	}
}

func TestTheHoverShowsTheButtonsOfTheDeviceInUse(t *testing.T) {
	r := inPlay(t)
	r.view.Journal.Feats = core.FedAnimal // past the newcomer's hints
	r.put(core.Thing{Prefab: "bed"})
	if !r.onHUD("Shift") || r.onHUD("L1") {
		t.Error("the keyboard's buttons are not the ones shown")
	}
	if r.pad(config.PadL1); r.onHUD("Shift") || !r.onHUD("L1") {
		t.Error("the pad's buttons are not the ones shown")
	}
}

func TestARefusalOfTheScreensOwnIsCaptionedLikeTheHosts(t *testing.T) {
	r := inPlay(t)
	r.settings.Player.Captions = true
	r.key("F")
	if !r.onHUD(say("$ui_nothing_to_eat")) || !r.onHUD(say("$caption_deny")) {
		t.Error("eating with no food lacks its message or its caption")
	}
}
