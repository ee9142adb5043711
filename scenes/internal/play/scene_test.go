package play_test

import (
	"slices"
	"testing"

	"hearthbond/config"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/scenes/internal/scenetest"
)

func TestNoHotkeyFiresWhileTyping(t *testing.T) {
	for name, open := range map[string]func(*scenetest.Rig){
		"chat":    func(r *scenetest.Rig) { r.Key("Enter") },
		"console": func(r *scenetest.Rig) { r.Key("F5") },
		"tag": func(r *scenetest.Rig) {
			r.Put(entity.Thing{Prefab: "portal_wood", Builder: scenetest.PlayerID})
			r.Key("E")
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := scenetest.InPlay(t)
			open(r)
			typing := r.Top()
			r.Type("wasdeqrmjpbfxt")
			r.Key(config.LeftAlt, "H")
			r.Key("Digit2")
			r.Key("Space")
			r.ExpectIntents()
			r.ExpectScreen(typing)
			if slices.ContainsFunc(r.Moves, func(m intent.Move) bool { return m.X != 0 || m.Y != 0 || m.Buttons != 0 }) {
				t.Error("the player moved")
			}
			if r.Key("Enter"); len(r.Intents) != 1 {
				t.Errorf("Enter sent %+v", r.Intents)
			}
		})
	}
}

func TestThePressThatClosesAMenuDoesNothingInTheWorld(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Put(entity.Thing{Prefab: "piece_chest_wood"})
	for _, b := range []config.PadButton{config.PadA, config.PadB} {
		r.Pad(config.PadStart)
		r.Hold(10, scenetest.PadDown(b))
		r.ExpectScreen(nil)
	}
	r.ExpectIntents()
	if slices.ContainsFunc(r.Moves, func(m intent.Move) bool { return m.Buttons != 0 }) {
		t.Error("the player dodged")
	}
}

func TestOnlySoloPlayPauses(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Key("Escape")
	r.Choose("Settings")
	steered := len(r.Moves)
	if r.Idle(30); !r.Paused || len(r.Moves) != steered {
		t.Errorf("alone: paused %v, and %d moves were made", r.Paused, len(r.Moves)-steered)
	}
	r.Pad(config.PadB)
	if r.Choose("Open to friends"); r.Paused {
		t.Error("the world stays paused though friends may join")
	}

	r = scenetest.InPlay(t)
	r.Guest = true
	if r.Key("Escape"); r.Paused {
		t.Error("a guest paused the world")
	}
	r.Choose("Settings")
	if _, shown := r.Find("Server"); shown {
		t.Error("a guest is offered the host's settings")
	}
}

func TestTheMenuSaysIAmStuckAndLetsTimePass(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Key("Escape")
	r.Choose("I am stuck")
	r.ExpectIntents(intent.Console{Line: "stuck"})
	if r.Idle(1); r.Paused {
		t.Error("the world stays paused, so the wait never ends")
	}
}

func TestAWorldThatIsOpenShowsWhatFriendsMustType(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Key("Escape")
	r.Choose("Open to friends")
	if r.Choose("Not now"); r.Config.Server.MapPort != config.Refused {
		t.Errorf("the answer was kept as %q", r.Config.Server.MapPort)
	}
	r.Pad(config.PadB)
	r.Choose("Invite friends") // which asks no more
	r.Locate("with no password")
	r.Locate("192.0.2.7:2456")
	r.Config.Server.Password = "abcd-efgh-ijkl"
	if r.Choose("Copy the invite code"); r.Clipboard != "HB1/CODE" {
		t.Errorf("the clipboard holds %q", r.Clipboard)
	}
	r.Locate("abcd-efgh-ijkl")
}

func TestACreatureCallsWithTheVoiceOfItsDefinition(t *testing.T) {
	r := scenetest.InPlay(t)
	r.News.Cues = []cue.Cue{{Kind: cue.Voice, Prefab: "Wolf"}, {Kind: cue.Voice, Prefab: "no such creature"}, {Kind: cue.Death, Prefab: "Boar"}}
	if r.Idle(1); len(r.Calls) != 1 || r.Calls[0] != r.World.Content.Creature("Wolf").Voice {
		t.Errorf("the calls are %v", r.Calls)
	}
}
