package chat_test

import (
	"testing"

	"hearthbond/gameplay/intent"
	"hearthbond/scenes/internal/scenetest"
)

func TestTheConsoleRecallsAndCompletes(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Key("F5")
	r.Type("devc")
	r.Key("Tab")
	r.Key("Enter")
	r.Key("ArrowUp")
	r.Key("Enter")
	r.ExpectIntents(intent.Console{Line: "devcommands"}, intent.Console{Line: "devcommands"})
	r.Key("F5")
	r.ExpectScreen(nil)
}
