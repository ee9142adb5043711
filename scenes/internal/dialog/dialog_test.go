package dialog_test

import (
	"testing"

	"hearthbond/config"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/view"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/scenetest"
)

func TestAnAdminChangesTheDifficultyWholeOrInPart(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Key("Escape")
	if _, shown := r.Find("Difficulty"); shown {
		t.Error("one who is no admin is offered the difficulty")
	}
	r.World.Self.Admin = true
	r.Idle(1)
	r.Choose("Difficulty")
	r.Pad(config.PadLeft)
	r.Choose("Apply")
	r.ExpectIntents(intent.Console{Line: "difficulty calm"})
	r.ExpectScreen(nil)

	r.Key("Escape")
	r.Choose("Difficulty")
	r.Pad(config.PadDown, config.PadDown, config.PadRight, config.PadDown, config.PadLeft)
	r.Choose("Apply")
	r.ExpectIntents(intent.Console{Line: "difficulty raids harsh"}, intent.Console{Line: "difficulty death calm"})
}

func TestLoreStaysUntilItIsRead(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Notify(view.Lore, "Asa raised this stone")
	r.Idle(60 * 30)
	r.ExpectScreen(&dialog.Lore{})
	r.Locate("Asa raised this stone")
	r.Key("E")
	r.ExpectScreen(nil)
	r.ExpectIntents()
}
