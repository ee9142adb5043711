package ui

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

// typist works a text box, and is its clipboard.
type typist struct {
	ui        Context
	in        input.Controls
	focus     Focus
	field     TextField
	pointer   physics.Vec
	clipboard string
	copyFails bool
	entered   bool
}

var typistsBox = Rect{100, 100, 300, 40}

func newTypist(written string) *typist {
	p := &typist{field: TextField{Limit: 60}}
	p.ui.Clipboard = p
	p.field.Set(written)
	p.hold(input.Snapshot{}, input.Snapshot{})
	return p
}

func (p *typist) Paste() string { return p.clipboard }

func (p *typist) Copy(text string) bool {
	p.clipboard = text
	return !p.copyFails
}

func (p *typist) hold(ticks ...input.Snapshot) {
	for _, s := range ticks {
		s.Pointer = p.pointer
		frame(&p.ui, &p.in, &p.focus, s, func() { p.entered = p.ui.TextBox(typistsBox, &p.field, "") || p.entered })
	}
}

// press takes chords such as Shift+Home, and letters to type after a quote.
func (p *typist) press(chords string) {
	for chord := range strings.FieldsSeq(strings.NewReplacer("Ctrl", string(config.LeftControl), "Shift", string(config.LeftShift)).Replace(chords)) {
		var s input.Snapshot
		if letters, typed := strings.CutPrefix(chord, "'"); typed {
			s.Typed = []rune(letters)
		} else {
			for key := range strings.SplitSeq(chord, "+") {
				s.Keys = append(s.Keys, config.Key(key))
			}
		}
		p.hold(s, input.Snapshot{})
	}
}

// pointAfter moves the mouse to the end of the field's first letters.
func (p *typist) pointAfter(letters string) {
	p.pointer = physics.V(typistsBox.X+12+Width(letters, Body), typistsBox.Centre().Y)
}

func TestTheKeysEditAsOnAnyDesktop(t *testing.T) {
	for chords, want := range map[string]string{
		"Ctrl+A 'x": "x",
		"Shift+ArrowLeft Shift+ArrowLeft Backspace":             "one two thr",
		"Ctrl+ArrowLeft Ctrl+Shift+ArrowLeft Delete":            "one three",
		"Home Ctrl+ArrowRight Shift+End 'x":                     "one x",
		"Ctrl+Backspace Home Ctrl+Delete":                       "two ",
		"Ctrl+A ArrowLeft 'x Ctrl+A ArrowRight 'y":              "xone two threey",
		"Ctrl+Shift+ArrowLeft Ctrl+X Home Ctrl+V":               "threeone two ",
		"Ctrl+Shift+ArrowLeft Ctrl+C End Ctrl+V":                "one two threethree",
		"Ctrl+A Ctrl+V":                                         "one two three", // from an empty clipboard
		"Ctrl+A 'e\u0301👨\u200d👩\u200d👧 Backspace ArrowLeft 'x": "xe\u0301",
	} {
		p := newTypist("one two three")
		if p.press(chords); p.field.Text() != want {
			t.Errorf("%s: got %q, want %q", chords, p.field.Text(), want)
		}
	}
}

func TestTheMousePlacesTheCaretAndSelects(t *testing.T) {
	p, down := newTypist("one two three"), input.Snapshot{Keys: []config.Key{config.MouseLeft}}
	p.pointAfter("one t")
	p.press("MouseLeft MouseLeft '2")
	p.pointAfter("o")
	p.hold(down)
	p.pointAfter("one")
	p.hold(down, input.Snapshot{})
	if p.press("'x"); p.field.Text() != "ox 2 three" {
		t.Errorf("got %q", p.field.Text())
	}
}

func TestASecretIsNotCopiedAndAFailedCutLosesNothing(t *testing.T) {
	secret, failing := newTypist("hunter2"), newTypist("hunter2")
	secret.field.Secret, failing.copyFails = true, true
	secret.press("Ctrl+A Ctrl+C Ctrl+X")
	failing.press("Ctrl+A Ctrl+X")
	if secret.clipboard != "" || !secret.ui.TypingAt().Empty() || secret.field.Text() != "hunter2" || failing.field.Text() != "hunter2" {
		t.Errorf("copied %q, with an input method at %v; left %q and %q", secret.clipboard, secret.ui.TypingAt(), secret.field.Text(), failing.field.Text())
	}
}

func TestTheKeysOfAnInputMethodEditOnlyItsComposition(t *testing.T) {
	p := newTypist("a")
	p.hold(input.Snapshot{Composing: "langx"}, input.Snapshot{Composing: "lang", Keys: []config.Key{"Backspace"}})
	for line, at := range p.ui.Lines {
		if line != "alang" || p.ui.TypingAt().Min.X != p.ui.Pixels(at).Min.X {
			t.Errorf("the box shows %q at %v, and the input method is at %v", line, at, p.ui.TypingAt())
		}
	}
	p.hold(input.Snapshot{Typed: []rune("狼"), Keys: []config.Key{"Enter"}}, input.Snapshot{Keys: []config.Key{"Enter"}}, input.Snapshot{})
	if p.field.Text() != "a狼" || p.entered {
		t.Errorf("got %q, entered: %v", p.field.Text(), p.entered)
	}
	if p.press("Enter"); !p.entered {
		t.Error("the next Enter did not enter the text")
	}
}

func TestPastedLinesBecomeOneThatIsPlainAndBounded(t *testing.T) {
	p := newTypist("")
	p.clipboard = "\none\r\ntwo\t\x1b[2J\u202e\x00" + strings.Repeat("狼", 1<<20)
	if p.press("Ctrl+V"); p.field.Text() != "one two [2J"+strings.Repeat("狼", 49) {
		t.Errorf("got %q", p.field.Text())
	}
}

func TestNoEditingLeavesTextThatIsNotPlainOrDoesNotFit(t *testing.T) {
	chords := strings.Fields("Ctrl+V Ctrl+X Ctrl+A Backspace Ctrl+Delete Shift+Home End ArrowLeft Ctrl+Shift+ArrowLeft Ctrl+ArrowRight MouseLeft 'ذ '\u0301")
	rapid.Check(t, func(t *rapid.T) {
		p := newTypist(rapid.String().Draw(t, "written"))
		for _, chord := range rapid.SliceOfN(rapid.SampledFrom(chords), 0, 12).Draw(t, "chords") {
			p.clipboard, p.pointer = rapid.String().Draw(t, "clipboard"), physics.V(rapid.Float64Range(100, 340).Draw(t, "x"), 120)
			if p.press(chord); !text.Plain(p.field.Text(), p.field.Limit) {
				t.Fatalf("the field holds %q", p.field.Text())
			}
			for line, at := range p.ui.Lines {
				if at.ClampedTo(typistsBox) != at {
					t.Fatalf("%q leaves the box", line)
				}
			}
		}
	})
}
