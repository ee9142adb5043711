package journal_test

import (
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/scenes/internal/scenetest"
)

func TestTheThirdBondEndsTheSagaOnce(t *testing.T) {
	r := scenetest.InPlay(t)
	for i, kind := range []entity.Prefab{"Boar", "Lox", "Wolf", "Hen"} {
		r.World.Self.Bonds = append(r.World.Self.Bonds, entity.Bond{Kind: kind})
		r.News.Cues = []cue.Cue{{Kind: cue.Bond, Who: scenetest.PlayerID, Prefab: kind}}
		r.Idle(8 * 60)
		if _, shown := r.Find(contenttest.Base().Text.Say("$ui_ending")); shown != (i == 2) {
			t.Fatalf("after bond %d the ending shows: %v", i+1, shown)
		} else if shown {
			r.Choose("Play on")
		}
	}
}
