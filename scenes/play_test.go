package scenes

import (
	"math"
	"slices"
	"testing"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
)

func TestThirtyMovesAreMadeEachSecondAtAnyFrameRate(t *testing.T) {
	for _, rate := range []int{4, 15, 60, 144} {
		r := inPlay(t)
		r.moves = nil
		for range 10 * rate {
			r.stage.step(input.Snapshot{Keys: []config.Key{"D"}}, r.stage.seconds+1/float64(rate))
		}
		if n := len(r.moves); n < 299 || n > 301 || slices.ContainsFunc(r.moves, func(m core.Move) bool { return m.X != math.MaxInt8 }) {
			t.Errorf("at %d frames a second: %d moves in 10 s, from %+v", rate, n, r.moves[0])
		}
	}
}

func TestATapBetweenTwoMovesIsMadeOnce(t *testing.T) {
	r := inPlay(t)
	r.stage.step(input.Snapshot{Keys: []config.Key{"W", "Space"}}, r.stage.seconds)
	r.stage.step(input.Snapshot{}, r.stage.seconds)
	r.idle(10)
	made := slices.DeleteFunc(r.moves, func(m core.Move) bool { return m.Y == 0 && m.Buttons == 0 })
	if len(made) != 1 || made[0].Y >= 0 || made[0].Buttons != core.Dodge {
		t.Errorf("moves = %+v, want one dodge to the north", made)
	}
}

func TestNoHotkeyFiresWhileTyping(t *testing.T) {
	for name, open := range map[string]func(*rig){
		"chat":    func(r *rig) { r.key("Enter") },
		"console": func(r *rig) { r.key("F5") },
		"tag":     func(r *rig) { r.put(core.Thing{Prefab: content.WoodPortal, Builder: me}); r.key("E") },
	} {
		t.Run(name, func(t *testing.T) {
			r := inPlay(t)
			open(r)
			typing := r.stage.top().screen
			r.write("wasdeqrmjpbfxt")
			r.key(config.LeftAlt, "H")
			r.key("Digit2")
			r.key("Space")
			r.expect()
			r.expectScreen(typing)
			if slices.ContainsFunc(r.moves, func(m core.Move) bool { return m.X != 0 || m.Y != 0 || m.Buttons != 0 }) {
				t.Error("the player moved")
			}
			if r.key("Enter"); len(r.intents) != 1 {
				t.Errorf("Enter sent %+v", r.intents)
			}
		})
	}
}

func TestThePortalChordsSendOneIntent(t *testing.T) {
	r := inPlay(t)
	r.key(config.LeftAlt, "H")
	r.hold(4, padDown(config.PadL2))
	r.hold(4, padDown(config.PadL2, config.PadR3))
	r.idle(4)
	r.expect(core.OpenDoor{}, core.OpenDoor{})
	if slices.ContainsFunc(r.moves, func(m core.Move) bool { return m.Buttons&core.Crouch != 0 }) {
		t.Error("the click crouched")
	}
	r.pad(config.PadL2)
	r.expect(core.Sheathe{})
}

func TestThePressThatClosesAMenuDoesNothingInTheWorld(t *testing.T) {
	r := inPlay(t)
	r.put(core.Thing{Prefab: content.Chest})
	for _, b := range []config.PadButton{config.PadA, config.PadB} {
		r.pad(config.PadStart)
		r.hold(10, padDown(b))
		r.expectScreen(nil)
	}
	r.expect()
	if slices.ContainsFunc(r.moves, func(m core.Move) bool { return m.Buttons != 0 }) {
		t.Error("the player dodged")
	}
}

func TestAttackDoesWhatTheHandIsFor(t *testing.T) {
	r := inPlay(t)
	r.carry(stack("Club", 1), stack("Raspberry", 2), stack(content.Hammer, 1), stack("Wood", 50), stack("Stone", 50))
	r.pad(config.PadR2)
	r.pad(config.PadR2) // during the swing, so it follows it
	r.expect(core.Attack{})
	r.idle(90)
	r.view.Self.Hand = 1
	r.pad(config.PadR2)
	r.expect(core.Attack{}, core.Eat{Index: 1})

	r.view.Self.Hand = 2
	r.pad(config.PadR2)
	r.pad(config.PadA)
	r.pad(config.PadDown, config.PadR2)
	r.expect(core.Build{Piece: content.FirePit, At: r.stage.play.builder.ghost.At, Yaw: math.Pi / 4})

	wall := r.put(core.Thing{Prefab: "woodwall", Builder: me, Damage: 5})
	r.pad(config.PadR2)
	r.hold(1, padDown(config.PadL1, config.PadX))
	r.expect(core.Repair{Target: wall}, core.Dismantle{Target: wall})
}

func TestASacrificeIsAskedAboutUnlessThePlayerSaysOtherwise(t *testing.T) {
	r := inPlay(t)
	boar := r.tame("Boar", "")
	r.view.Actor(boar).At.X = -6
	bond := core.Use{Target: r.put(core.Thing{Prefab: content.Vegvisir}), Alt: true, Doomed: []core.ID{boar}}

	r.key(config.LeftShift, "E")
	r.expectScreen(&question{})
	r.key("Enter") // the question opens on no
	r.expect()
	r.key(config.LeftShift, "E")
	r.key("ArrowLeft")
	r.key("Enter")
	r.expect(bond)

	r.settings.Player.AskBeforeSacrifice = false
	r.key(config.LeftShift, "E")
	r.expect(bond)
}

func TestTheConsoleRecallsAndCompletes(t *testing.T) {
	r := inPlay(t)
	r.key("F5")
	r.write("devc")
	r.key("Tab")
	r.key("Enter")
	r.key("ArrowUp")
	r.key("Enter")
	r.expect(core.Console{Line: "devcommands"}, core.Console{Line: "devcommands"})
	r.key("F5")
	r.expectScreen(nil)
}

func TestTheMapPinsAndUnpinsUnderTheCursor(t *testing.T) {
	r := inPlay(t)
	r.key("M")
	r.hold(20, input.Snapshot{Keys: []config.Key{"D"}})
	r.key("Enter")
	r.write("ore")
	r.key("Enter")
	pin, _ := r.intents[0].(core.Pin)
	if pin.Text != "ore" || pin.At.X < 50 || pin.At.Y != 0 {
		t.Fatalf("sent %+v, want a pin to the east", r.intents)
	}
	r.view.Journal.Pins = []core.Marker{{At: pin.At}}
	r.key("X")
	r.expect(pin, core.Pin{At: pin.At, Remove: true})
}

func TestTheThirdBondEndsTheSagaOnce(t *testing.T) {
	r := inPlay(t)
	for i, kind := range []core.Prefab{"Boar", "Lox", "Wolf", "Hen"} {
		r.view.Self.Bonds = append(r.view.Self.Bonds, core.Bond{Kind: kind})
		r.news.Cues = []core.Cue{{Kind: core.CueBond, Who: me, Prefab: kind}}
		r.idle(8 * 60)
		if _, shown := find[ending](r.stage); shown != (i == 2) {
			t.Fatalf("after bond %d the ending shows: %v", i+1, shown)
		} else if shown {
			r.choose("Play on")
		}
	}
}
