package chat_test

import (
	"testing"

	"hearthbond/gameplay/core"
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
	r.ExpectIntents(core.Console{Line: "devcommands"}, core.Console{Line: "devcommands"})
	r.Key("F5")
	r.ExpectScreen(nil)
}
