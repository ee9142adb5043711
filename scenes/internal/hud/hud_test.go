package hud_test

import (
	"testing"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
	"hearthbond/scenes/internal/scenetest"
)

func TestANoticeShowsForAWhileAndAReplyOnlyInTheConsole(t *testing.T) {
	for _, channel := range []view.Channel{view.Feed, view.Refusal, view.Banner, view.Chat, view.Reply} {
		r := scenetest.InPlay(t)
		if r.Notify(channel, "Hail"); r.OnHUD("Hail") != (channel != view.Reply) {
			t.Errorf("channel %d: shown at first: %v", channel, r.OnHUD("Hail"))
		}
		if r.Step(input.Snapshot{}, 15); r.OnHUD("Hail") {
			t.Errorf("channel %d: still shown after 15 s", channel)
		}
		r.Key("F5")
		if _, shown := r.Find("Hail"); shown != (channel == view.Reply) {
			t.Errorf("channel %d: shown in the console: %v", channel, shown)
		}
	}
}

func TestARefusalShowsOverAMenu(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Key("Tab")
	if r.Notify(view.Refusal, "No room"); !r.OnHUD("No room") {
		t.Error("the menu hides the refusal")
	}
}

func TestBothBuffsCountDown(t *testing.T) {
	r := scenetest.InPlay(t)
	r.World.Self.RestsUntil, r.World.Globals.Doors = 272_000, []view.Door{{Caster: scenetest.PlayerID, Ends: 872_000}}
	r.World.Now = 2000
	for _, text := range []string{"Nowhere Like Home", "14:30", "The Tome Rests", "4:30"} {
		if !r.OnHUD(text) {
			t.Errorf("%q is missing", text)
		}
	}
}

func TestCaptionsShowOnlyWhenAskedForAndPointToTheSound(t *testing.T) {
	r := scenetest.InPlay(t)
	howl := cue.Cue{Kind: cue.Voice, Prefab: "Wolf"}
	howl.At.X = 20
	r.News.Cues = []cue.Cue{howl}
	for _, wanted := range []bool{false, true} {
		r.Config.Player.Captions = wanted
		if r.Idle(1); r.OnHUD("Wolf calls ›") != wanted {
			t.Errorf("with captions set to %v, the caption shows: %v", wanted, !wanted)
		}
	}
}

func TestTheHoverShowsTheButtonsOfTheDeviceInUse(t *testing.T) {
	r := scenetest.InPlay(t)
	r.World.Journal.Count(content.Fed, "Boar")   // past the newcomer's hints
	r.World.Time = r.World.Time.Next(clock.Dusk) // when a bed has a second use
	r.Put(entity.Thing{Prefab: "bed"})
	if !r.OnHUD("Shift") || r.OnHUD("L1") {
		t.Error("the keyboard's buttons are not the ones shown")
	}
	if r.Pad(config.PadL1); r.OnHUD("Shift") || !r.OnHUD("L1") {
		t.Error("the pad's buttons are not the ones shown")
	}
}

func TestARefusalOfTheScreensOwnIsCaptionedLikeTheHosts(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Config.Player.Captions = true
	r.Key("F")
	if !r.OnHUD(contenttest.Base().Text.Say("$ui_nothing_to_eat")) || !r.OnHUD(contenttest.Base().Text.Say("$caption_deny")) {
		t.Error("eating with no food lacks its message or its caption")
	}
}
