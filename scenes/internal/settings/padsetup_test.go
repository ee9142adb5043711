package settings_test

import (
	"slices"
	"strings"
	"testing"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/intent"
	"hearthbond/scenes/internal/scenetest"
)

// strangePad has its triggers on axes that rest at one end, and its left stick upside down.
type strangePad struct{ *scenetest.Rig }

func plugStrangePad(t *testing.T) strangePad {
	p := strangePad{scenetest.InPlay(t)}
	p.move(func(input.RawPad) {})
	return p
}

func (p strangePad) move(how func(input.RawPad)) {
	for _, change := range []func(input.RawPad){how, func(input.RawPad) {}} {
		p.Raw = []input.RawPad{{ID: 7, Model: "03ab", Name: "USB Joystick", Buttons: make([]bool, 16), Axes: []float64{0.1, 0, -1, 1}}}
		change(p.Raw[0])
		p.Idle(4)
	}
}

func (p strangePad) press(buttons ...int) {
	for _, b := range buttons {
		p.move(func(raw input.RawPad) { raw.Buttons[b] = true })
	}
}

func (p strangePad) push(axis int, to float64) {
	p.move(func(raw input.RawPad) { raw.Axes[axis] = to })
}

func TestAnUnknownPadIsSetUpByHandAndThenPlays(t *testing.T) {
	const a, skip = 2, 2
	p := plugStrangePad(t)
	p.push(0, 1)
	p.ExpectScreen(nil) // a drifting axis opens nothing
	p.press(9, a, 1, 1, 3, 0, 4, 5)
	p.push(2, 1)
	p.push(3, -1)
	p.press(skip, skip, 8, 9, 12, 13, 14, 15, 6)
	p.push(0, 1)
	p.push(1, -1)
	p.press(skip, skip, a)
	p.ExpectScreen(nil)
	const want = "03ab A=button2 B=button1 X=button3 Y=button0 L1=button4 R1=button5 L2=+trigger2 R2=-trigger3 Select=button8 Start=button9 " +
		"DpadUp=button12 DpadDown=button13 DpadLeft=button14 DpadRight=button15 LeftX=+axis0 LeftY=-axis1"
	if layouts := p.Config.Player.PadLayouts; len(layouts) != 1 || layouts[0].String() != want {
		t.Fatalf("saved %v", layouts)
	}

	p.Unplugged, p.Intents = true, nil
	p.push(1, 1)
	if !slices.ContainsFunc(p.Moves, func(m intent.Move) bool { return m.Y < 0 }) {
		t.Error("the stick did not walk north")
	}
	p.push(2, 1)
	p.ExpectIntents(intent.Sheathe{})
}

func TestASetupThatIsLeftAloneSavesNothing(t *testing.T) {
	p := plugStrangePad(t)
	p.press(0, 0, 1)
	p.Locate("USB Joystick")
	p.Step(input.Snapshot{}, 13)
	if p.ExpectScreen(nil); p.Config.Player.PadLayouts != nil {
		t.Errorf("saved %v", p.Config.Player.PadLayouts)
	}
}

func TestAFaultyPadLayoutIsRefusedByName(t *testing.T) {
	r := scenetest.AtTitle(t)
	for _, fault := range []string{"Z=button0", "A=hat0", "A=button1234", "A"} {
		if err := r.Set("player.Pad.Layouts", config.Quote("03ab "+fault)); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("%s gave %v", fault, err)
		}
	}
}
