package input

import (
	"image"
	"math"
	"slices"
	"testing"

	"hearthbond/config"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/physics"
)

// rig plays ticks, and remembers each action that began.
type rig struct {
	Controls
	player config.Player
	typing bool
	began  []config.Action
}

func newRig() *rig {
	r := &rig{player: config.Defaults().Player}
	r.Bind(&r.player)
	return r
}

func (r *rig) hold(ticks int, s Snapshot) {
	for range ticks {
		r.Update(s, r.typing)
		for action := range config.NumActions {
			if r.Pressed(action) {
				r.began = append(r.began, action)
			}
		}
	}
}

func (r *rig) expect(t *testing.T, want ...config.Action) {
	t.Helper()
	if !slices.Equal(r.began, want) {
		t.Errorf("actions = %v, want %v", r.began, want)
	}
}

func keys(names ...config.Key) Snapshot { return Snapshot{Keys: names} }

func pad(names ...config.PadButton) Snapshot {
	p := &Pad{Buttons: map[config.PadButton]float64{}}
	for _, name := range names {
		p.Buttons[name] = 1
	}
	return Snapshot{Pad: p}
}

func trigger(value float64) Snapshot {
	return Snapshot{Pad: &Pad{Buttons: map[config.PadButton]float64{config.PadR2: value}}}
}

func unfocused(s Snapshot) Snapshot { s.Unfocused = true; return s }

func TestPressesBecomeActions(t *testing.T) {
	type stretch struct {
		ticks int
		Snapshot
	}
	const l1, l2, r3 = config.PadL1, config.PadL2, config.PadR3
	tap := Snapshot{Keys: []config.Key{"Q"}, JustPressed: []config.Key{"Q"}}
	for _, test := range []struct {
		name string
		play []stretch
		want []config.Action
	}{
		{"Left Alt + H opens", []stretch{{5, keys(config.LeftAlt)}, {30, keys(config.LeftAlt, "H")}}, []config.Action{config.TownPortal}},
		{"a whole chord within one tick counts", []stretch{{1, keys("H", config.LeftAlt)}}, []config.Action{config.TownPortal}},
		{"Right Alt + H does not open", []stretch{{5, keys(config.RightAlt)}, {5, keys(config.RightAlt, "H")}}, nil},
		{"H and then Alt does not open", []stretch{{5, keys("H")}, {5, keys(config.LeftAlt, "H")}}, nil},
		{"L2 + R3 opens, and neither crouches nor sheathes", []stretch{{3, pad(l2)}, {3, pad(l2, r3)}, {3, pad(r3)}}, []config.Action{config.TownPortal}},
		{"L2 + R3 opens after a long hold", []stretch{{200, pad(l2)}, {3, pad(l2, r3)}}, []config.Action{config.TownPortal}},
		{"L2 + R3 in one tick opens", []stretch{{2, pad(l2, r3)}}, []config.Action{config.TownPortal}},
		{"L2 for 250 ms sheathes", []stretch{{15, pad(l2)}}, []config.Action{config.Sheathe}},
		{"L2 for longer does nothing", []stretch{{16, pad(l2)}}, nil},
		{"R3 alone crouches", []stretch{{3, pad(r3)}}, []config.Action{config.Crouch}},
		{"L1 + A is not also Use", []stretch{{3, pad(l1)}, {3, pad(l1, config.PadA)}}, []config.Action{config.AltUse}},
		{"Shift + E is not also Use", []stretch{{1, keys(config.LeftShift, "E")}}, []config.Action{config.AltUse}},
		{"a held modifier serves twice", []stretch{{2, pad(l1, config.PadUp)}, {2, pad(l1)}, {2, pad(l1, config.PadUp)}}, []config.Action{config.ZoomIn, config.ZoomIn}},
		{"taps in ticks that follow each other all count", []stretch{{2, tap}}, []config.Action{config.Whistle, config.Whistle}},
		{"a trigger that rests half down does nothing", []stretch{{9, trigger(0.5)}}, nil},
		{"a trembling trigger fires once", []stretch{{1, trigger(0.7)}, {1, trigger(0.6)}, {1, trigger(0.7)}}, []config.Action{config.Attack}},
		{"unplugging is no tap", []stretch{{3, pad(l2)}, {1, Snapshot{}}}, nil},
		{"losing the focus is no tap", []stretch{{3, pad(l2)}, {1, unfocused(pad())}}, nil},
		{"the pad is ignored while away", []stretch{{3, unfocused(pad(config.PadA))}, {3, pad(config.PadA)}}, nil},
		{"a fine wheel adds up to notches", []stretch{{5, Snapshot{Wheel: -0.25}}}, []config.Action{config.HotbarNext}},
	} {
		t.Run(test.name, func(t *testing.T) {
			r := newRig()
			for _, s := range test.play {
				r.hold(s.ticks, s.Snapshot)
			}
			r.hold(2, pad())
			r.expect(t, test.want...)
		})
	}
}

func TestThePortalClickNeverCrouches(t *testing.T) {
	r := newRig()
	for _, s := range []Snapshot{pad(config.PadL2), pad(config.PadL2, config.PadR3), pad(config.PadR3)} {
		if r.hold(2, s); r.Crouching() {
			t.Fatalf("crouching with %v down", s.Pad.Buttons)
		}
	}
}

func TestATextBoxTakesEveryKey(t *testing.T) {
	r := newRig()
	r.typing = true
	for _, name := range config.Keys() {
		r.hold(1, keys(config.LeftAlt, name))
		if r.Move() != (physics.Vec{}) || len(name) == 1 && (r.PressedDirection() != image.Point{} || r.Triggered(NextTab) || r.Triggered(Discard)) {
			t.Errorf("%s walked or worked a menu", name)
		}
	}
	r.expect(t)
}

func TestLosingTheFocusOrThePadLetsGo(t *testing.T) {
	tilted := pad(config.PadR1)
	tilted.Pad.Left.X = 1
	walking := keys("W", config.MouseRight)
	for name, change := range map[string][2]Snapshot{
		"keys, focus": {walking, unfocused(walking)}, "pad, focus": {tilted, unfocused(tilted)}, "pad, cable": {tilted, {}},
	} {
		r := newRig()
		if r.hold(2, change[0]); !r.Held(config.Block) || r.Move().Len() != 1 {
			t.Fatalf("%s: not walking and blocking to begin with", name)
		}
		if r.hold(1, change[1]); r.Held(config.Block) || r.Move().Len() != 0 {
			t.Errorf("%s: still walking or blocking", name)
		}
	}
}

func TestConsumedButtonsOnlyGoOnWalking(t *testing.T) {
	r := newRig()
	r.hold(1, keys("W", config.MouseLeft))
	r.Consume()
	if r.hold(60, keys("W", config.MouseLeft)); r.Held(config.Attack) || r.Mouse().Down || r.Move().Y != -1 {
		t.Errorf("attacking %v, mouse down %v, moving %v", r.Held(config.Attack), r.Mouse().Down, r.Move())
	}
}

func TestNoBindingLocksTheMenu(t *testing.T) {
	r := newRig()
	r.player.Keys[config.Menu], r.player.Keys[config.Dodge] = config.KeyChord{Press: "Q"}, config.KeyChord{Press: "Escape"}
	r.player.Pad[config.Menu] = config.PadChord{Press: config.PadL2}
	for _, s := range []Snapshot{keys("Q"), keys("Escape"), pad(config.PadL2), pad(config.PadStart)} {
		r.hold(1, s)
	}
	r.expect(t, config.Menu, config.Menu, config.Menu, config.Menu)
}

func TestDeadZoneIsCutOutOfTheStick(t *testing.T) {
	r := newRig()
	r.player.MoveDeadZone = 0.2
	for stick, want := range map[float64]float64{0.19: 0, 0.6: 0.5, 1: 1} {
		if r.hold(1, Snapshot{Pad: &Pad{Left: physics.V(stick, 0)}}); math.Abs(r.Move().X-want) > 1e-9 {
			t.Errorf("a tilt of %v moves by %v, want %v", stick, r.Move().X, want)
		}
	}
}

func TestRunIsHeldOrToggled(t *testing.T) {
	for _, toggle := range []bool{false, true} {
		r := newRig()
		r.player.ToggleRun = toggle
		r.hold(3, keys(config.LeftShift))
		if r.hold(3, keys()); r.Running() != toggle {
			t.Errorf("toggle %v: running is %v after letting go", toggle, r.Running())
		}
	}
}

func TestGlyphsFollowTheDeviceInUse(t *testing.T) {
	r := newRig()
	for _, d := range []struct {
		Snapshot
		want []string
	}{{pad(config.PadA), []string{"L2", "R3"}}, {pad(), []string{"L2", "R3"}}, {keys("W"), []string{"Alt", "H"}}} {
		if r.hold(1, d.Snapshot); !slices.Equal(r.Glyph(contenttest.Base().Text, config.TownPortal).Names, d.want) {
			t.Errorf("glyph = %v, want %v", r.Glyph(contenttest.Base().Text, config.TownPortal), d.want)
		}
	}
}

func TestAHeldDirectionRepeatsAfterAPause(t *testing.T) {
	r := newRig()
	var at []int
	for tick := range 35 {
		if r.hold(1, pad(config.PadDown)); r.PressedDirection() == image.Pt(0, 1) {
			at = append(at, tick)
		}
	}
	if want := []int{0, 24, 29, 34}; !slices.Equal(at, want) {
		t.Errorf("stepped in ticks %v, want %v", at, want)
	}
}

func TestChordsAreCaughtForRebinding(t *testing.T) {
	for want, play := range map[string][]Snapshot{
		"G + LeftControl": {keys(config.LeftControl), keys(config.LeftControl, "G")},
		"LeftShift":       {keys(config.LeftShift), keys()},
		"R1 + X":          {pad(config.PadR1), pad(config.PadR1, config.PadX)},
	} {
		r := newRig()
		r.hold(1, play[0])
		if early, ok := r.Chord(); ok {
			t.Errorf("caught %q before %q was finished", early.Text, want)
		}
		r.hold(1, play[1])
		if got, _ := r.Chord(); got.Text != want {
			t.Errorf("caught %q, want %q", got.Text, want)
		}
	}
}

func TestEveryBindableKeyIsRead(t *testing.T) {
	const wheel = 2
	if got, want := len(keyboardKeys())+len(mouseButtons)+wheel, len(config.Keys()); got != want {
		t.Errorf("%d keys are read, and %d can be bound", got, want)
	}
}

func TestEveryKindOfWheelMakesSteps(t *testing.T) {
	rest := make([]float64, 12)
	for name, test := range map[string]struct {
		turns []float64
		want  int
	}{
		"plain notches, however fast":     {[]float64{1, 1, 2, -1}, 3},
		"a Mac's slow notches":            {slices.Concat([]float64{0.1}, rest, []float64{0.1}, rest, []float64{0.1}), 3},
		"two notches of a fine wheel":     {slices.Repeat([]float64{-0.125}, 16), -2},
		"a trackpad's flick of 20 ticks":  {slices.Repeat([]float64{3.7}, 20), 5},
		"a finger that rests on the pad":  {[]float64{0.01, -0.01, 0.01}, 0},
		"a turn back owes nothing to one": {[]float64{0.4, 0.4, -0.1}, 0},
	} {
		r, steps := newRig(), 0
		for _, turn := range test.turns {
			r.hold(1, Snapshot{Wheel: turn})
			steps += r.Mouse().WheelSteps
		}
		if steps != test.want {
			t.Errorf("%s: %d steps, want %d", name, steps, test.want)
		}
	}
}

func TestASidewaysWheelCountsOnlyWithShift(t *testing.T) {
	r := newRig()
	r.hold(1, Snapshot{WheelSideways: -1})
	r.hold(1, keys(config.LeftShift))
	r.hold(1, Snapshot{Keys: []config.Key{config.LeftShift}, WheelSideways: -1})
	r.expect(t, config.Run, config.HotbarNext)
}

func TestAToggledActionLastsUntilSomethingEndsIt(t *testing.T) {
	for name, end := range map[string]func(*rig){
		"a second press": func(r *rig) { r.hold(1, keys(config.MouseRight)) },
		"an attack":      func(r *rig) { r.hold(1, keys(config.MouseLeft)) },
		"another slot":   func(r *rig) { r.hold(1, keys("Digit2")) },
		"a menu":         func(r *rig) { r.Consume() },
		"another window": func(r *rig) { r.hold(1, unfocused(keys())) },
	} {
		r := newRig()
		r.player.ToggleBlock = true
		r.hold(2, keys(config.MouseRight))
		if r.hold(1, keys()); !r.Held(config.Block) || r.Released(config.Block) {
			t.Fatal("letting go ended the block")
		}
		if end(r); r.Held(config.Block) || r.Released(config.Block) != (name == "a second press") {
			t.Errorf("after %s, held is %v and released %v", name, r.Held(config.Block), r.Released(config.Block))
		}
	}
}

func TestGlyphsFollowTheMakeOfThePad(t *testing.T) {
	for model, want := range map[string][]string{
		"030000005e0400008e02000014010000": {"LB", "A"},
		"78696e70757401000000000000000000": {"LB", "A"},
		"050000004c050000e60c000000010000": {"L1", Cross},
		"050000007e0500000920000001000000": {"L", "B"},
		"03":                               {"L1", "A"},
	} {
		r, held := newRig(), pad(config.PadA)
		held.Pad.Model = model
		if r.hold(1, held); !slices.Equal(r.Glyph(contenttest.Base().Text, config.AltUse).Names, want) {
			t.Errorf("%s: the glyph is %v, want %v", model, r.Glyph(contenttest.Base().Text, config.AltUse), want)
		}
	}
}
