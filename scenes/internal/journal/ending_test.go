package journal_test

import (
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/scenes/internal/scenetest"
)

func TestTheEndingWaitsForTheBondsEffectAndShowsOnce(t *testing.T) {
	r := scenetest.InPlay(t)
	expect := func(want bool, when string) {
		t.Helper()
		if _, shown := r.Find(contenttest.Base().Text.Say("$ui_ending")); shown != want {
			t.Fatalf("%s, the ending shows: %v", when, shown)
		}
	}
	r.World.Self.Bonds = []entity.Bond{{Kind: "Boar"}}
	r.News.Cues = []cue.Cue{{Kind: cue.Bond, Who: scenetest.PlayerID, Prefab: "Boar"}}
	r.News.Notices = []view.Notice{{Channel: view.Ending, Text: text.Say("$ending_saga")}}
	r.Idle(60)
	expect(false, "during the effect")
	r.Idle(7 * 60)
	expect(true, "after it")
	r.Choose("Play on")
	r.Idle(60)
	expect(false, "once it is closed")
}
