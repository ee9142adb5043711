package chat_test

import (
	"testing"

	"hearthbond/gameplay/intent"
	"hearthbond/scenes/internal/scenetest"
)

func TestSlashStuckInTheChatIsACommandAndAllElseIsSaid(t *testing.T) {
	for line, want := range map[string]intent.Intent{
		"/stuck": intent.Console{Line: "/stuck"},
		"stuck":  intent.Chat{Line: "stuck"},
		"/shrug": intent.Chat{Line: "/shrug"},
	} {
		r := scenetest.InPlay(t)
		r.Key("Enter")
		r.Type(line)
		r.Key("Enter")
		r.ExpectIntents(want)
	}
}
