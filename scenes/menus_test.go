package scenes

import (
	"errors"
	"image"
	"reflect"
	"slices"
	"testing"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/gameplay/core"
)

func TestAPadAloneLeadsFromTheTitleToNamingAWolf(t *testing.T) {
	r := atTitle(t)
	r.choose("Play")
	r.pad(config.PadA) // the name's box opens the on-screen keyboard
	for _, letter := range []string{"U", "l", "f"} {
		r.choose(letter)
	}
	r.pad(config.PadStart)
	r.choose("Create")
	r.choose("Quick start")
	r.choose("Set sail")
	r.idle(2)
	if len(r.voyages) != 1 || r.voyages[0].Character != "Ulf" || !slices.Equal(r.voyages[0].Keys, core.WorldKeys{core.QuickStart}) {
		t.Fatalf("started %+v", r.voyages)
	}
	r.expectScreen(nil)

	wolf := r.tame("Wolf", "")
	r.hold(wheelTicks+2, padDown(config.PadA))
	r.idle(1)
	r.expectScreen(&wheel{})
	for _, offer := range r.stage.play.hover.Offers {
		if offer.Prompt != nil {
			r.choose(offer.Label)
			break
		}
	}
	r.pad(config.PadA)
	r.choose("G")
	r.choose("o")
	r.choose("Done")
	r.expect(core.Label{Target: wolf, Text: "Go"})
	r.expectScreen(nil)
}

func TestTheMouseAloneMakesACharacterAndAWorld(t *testing.T) {
	r := atTitle(t)
	for _, label := range []string{"Play", "Shuffle", "Create", "No portals", "Set sail"} {
		r.click(label)
	}
	if len(r.voyages) != 1 || r.voyages[0].Character != r.characters[0].Name || r.voyages[0].World == "" || !r.voyages[0].Keys.Has(core.NoPortals) {
		t.Errorf("started %+v", r.voyages)
	}
}

func TestKeysAloneMakeAWorldFromTheTypedNameAndSeed(t *testing.T) {
	r := atTitle(t)
	r.key("Enter")
	r.write("Þóra")
	r.key("Enter")
	r.write("west")
	r.key("Tab")
	r.write("42")
	r.key("Enter")
	if want := []Voyage{{Character: "Þóra", World: "west", Seed: 42}}; !reflect.DeepEqual(r.voyages, want) {
		t.Errorf("started %+v, want %+v", r.voyages, want)
	}
}

func TestARefusedNameIsExplainedAndCanBeCorrected(t *testing.T) {
	r := atTitle(t)
	r.key("Enter")
	r.write("a/")
	r.key("Enter")
	r.place("a name cannot hold a slash")
	r.key("Backspace")
	r.key("Enter")
	r.expectScreen(&founding{})
}

func TestANewWorldNeverOpensAnOldOneOfTheSameName(t *testing.T) {
	r := atTitle(t)
	r.open(newFounding("Astrid", []World{{Name: "Eldey"}}))
	r.idle(2)
	r.write("eldey")
	if r.key("Enter"); len(r.voyages) > 0 {
		t.Errorf("started %+v", r.voyages)
	}
}

func TestAFailedJoinSaysWhyAndKeepsTheForm(t *testing.T) {
	for name, fail := range map[string]func(*rig){
		"at once":       func(r *rig) { r.refusal = errors.New("wrong password") },
		"while joining": func(r *rig) { r.state, r.err = client.Gone, errors.New("wrong password") },
	} {
		t.Run(name, func(t *testing.T) {
			r := atTitle(t)
			fail(r)
			chooseServer(r.stage, "Astrid")
			r.idle(2)
			r.write("example.test")
			r.key("Enter")
			r.idle(2)
			r.place("wrong password")
			r.key("Enter")
			r.place("example.test")
		})
	}
}

func TestASessionIsLeftExactlyOnceHoweverItEnds(t *testing.T) {
	for name, end := range map[string]func(*rig){
		"from the menu":      func(r *rig) { r.play().key("Escape"); r.click("Save and leave") },
		"with the window":    func(r *rig) { r.play() },
		"by the host":        func(r *rig) { r.play().state = client.Gone; r.idle(3) },
		"before it started":  func(r *rig) { r.stage.launch(Voyage{World: "w"}) },
		"before it had come": func(r *rig) { r.state = client.Joining; r.play().key("Escape") },
	} {
		r := atTitle(t)
		end(r)
		if err := r.stage.Close(); err != nil || r.left != 1 {
			t.Errorf("%s: left %d times, %v", name, r.left, err)
		}
	}
}

func TestOnlySoloPlayPauses(t *testing.T) {
	r := inPlay(t)
	r.key("Escape")
	r.choose("Settings")
	steered := len(r.moves)
	if r.idle(30); !r.paused || len(r.moves) != steered {
		t.Errorf("alone: paused %v, and %d moves were made", r.paused, len(r.moves)-steered)
	}
	r.pad(config.PadB)
	if r.choose("Open to friends"); r.paused {
		t.Error("the world stays paused though friends may join")
	}
	r.place("192.0.2.7:2456")

	r = inPlay(t)
	r.guest = true
	if r.key("Escape"); r.paused {
		t.Error("a guest paused the world")
	}
	r.choose("Settings")
	if _, shown := r.find("Server"); shown {
		t.Error("a guest is offered the host's settings")
	}
}

func TestRebindingShowsAConflictAndKeepsTheMenu(t *testing.T) {
	r := atTitle(t)
	r.click("Settings")
	r.click("Keyboard")
	r.click("W")
	r.key("Q")
	if got := r.settings.Player.Keys[config.MoveUp].Press; got != "Q" {
		t.Fatalf("MoveUp is bound to %q", got)
	}
	r.place("The same buttons also do: Whistle.")
	r.key("R")
	if got := r.settings.Player.Keys[config.MoveUp].Press; got != "W" {
		t.Errorf("MoveUp is bound to %q after asking for the default", got)
	}
	for range config.NumActions {
		r.key("X")
		r.key("ArrowDown")
	}
	r.play().key("Escape")
	r.expectScreen(pause{})
}

func TestTheFocusStaysOnItsControlAsTheInterfaceIsScaled(t *testing.T) {
	r := atTitle(t)
	r.choose("Settings")
	r.pad(config.PadDown)
	r.resize(image.Pt(1000, 1400))
	r.pad(slices.Repeat([]config.PadButton{config.PadLeft}, 5)...)
	if got := r.settings.Player.Video; got.InterfaceScale != 0.75 || got.Fullscreen {
		t.Errorf("video = %+v, want only a scale of 0.75", got)
	}
}

func TestAHostSettingIsTypedAndABadOneChangesNothing(t *testing.T) {
	r := inPlay(t)
	r.key("Escape")
	r.click("Settings")
	r.click("Town Portal")
	for _, typed := range []string{"9", "x"} {
		r.key("Enter")
		r.key("Home")
		r.write(typed)
		r.key("Enter")
		if got := r.settings.Rules.Portal.Cooldown.Seconds(); got != 9300 {
			t.Errorf("after typing %q the cooldown is %v s", typed, got)
		}
	}
}

func TestRestoringATabsDefaultsSaysSoIfItFails(t *testing.T) {
	r := atTitle(t)
	r.settings.Player.Video.LowEffects = true
	r.click("Settings")
	restore := func() {
		r.click(say("$ui_restore_all"))
		r.click(say("$ui_restore_all"))
	}
	r.unsaved = errors.New("the disk is full")
	restore()
	r.place("the disk is full")
	r.key("Enter")
	r.unsaved = nil
	if restore(); r.settings.Player.Video.LowEffects {
		t.Error("the default did not come back")
	}
}

func TestSettingsSpeakAsTheScreensDoAndNotAsTheFiles(t *testing.T) {
	r := atTitle(t)
	r.click("Settings")
	r.click("Keyboard")
	r.place("Alt + H")
	r.click("Pad")
	r.place("L1 + A")
	r.click("Server")
	r.place("Allowed: text of up to 48 characters.")
}
