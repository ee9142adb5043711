package input

import (
	"slices"
	"strings"
	"testing"

	"hearthbond/config"
	"hearthbond/gameplay/content/contenttest"
)

// typing returns the layout whose three rows of letters type these.
func typing(rows string) KeyboardLayout {
	places := strings.Fields(`Q W E R T Y U I O P BracketLeft A S D F G H J K L Semicolon Quote Z X C V B N M Comma Period Slash`)
	layout := KeyboardLayout{}
	for i, typed := range []rune(strings.ReplaceAll(rows, " ", "")) {
		layout[config.Key(places[i])] = string(typed)
	}
	return layout
}

var (
	azerty  = typing("azertyuiop^ qsdfghjklmù wxcvbn,;:!")
	dvorak  = typing("',.pyfgcrl/ aoeuidhtns- ;qjkxbmwvz")
	russian = typing("йцукенгшщзх фывапролджэ ячсмитьбю.")
)

func on(layout KeyboardLayout, names ...config.Key) Snapshot {
	return Snapshot{Keys: names, Layout: layout}
}

func TestHintsNameWhatIsOnTheKeysAndAShortcutGoesByItsLetter(t *testing.T) {
	for name, test := range map[string]struct {
		layout KeyboardLayout
		hints  string
		h, v   config.Key // the places of those letters
	}{
		"US":      {nil, "W A E Shift E Alt H", "H", "V"},
		"AZERTY":  {azerty, "Z Q E Shift E Alt H", "H", "V"},
		"Dvorak":  {dvorak, "Comma A Period Shift Period Alt H", "J", "Period"},
		"Russian": {russian, "W A E Shift E Alt H", "H", "V"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig()
			r.hold(1, on(test.layout, "W"))
			r.hold(1, on(test.layout, config.LeftAlt, test.h))
			r.expect(t, config.MoveUp, config.TownPortal)
			var hints []string
			for _, action := range []config.Action{config.MoveUp, config.MoveLeft, config.Use, config.AltUse, config.TownPortal} {
				hints = append(hints, r.Glyph(contenttest.Base().Text, action).Names...)
			}
			if !slices.Equal(hints, strings.Fields(test.hints)) {
				t.Errorf("the hints are %q, want %s", hints, test.hints)
			}
			if r.hold(1, on(test.layout, config.LeftControl, test.v)); !r.Triggered(Paste) {
				t.Error("Ctrl + V did not paste")
			}
		})
	}
}

func TestAShortcutIsBoundToTheKeyThatWasPressedForIt(t *testing.T) {
	twice := typing("aaertyuiop^ qsdfghjklmù wxcvbn,;:!") // it lacks a letter, and repeats one
	for _, layout := range []KeyboardLayout{azerty, dvorak, russian, twice} {
		for place := range layout {
			name := layout.shortcutName(place)
			if got := layout.shortcutPlace(name); got != place && layout[got] != layout[place] {
				t.Errorf("%s is saved as %s, which means %s", place, name, got)
			}
		}
	}
	r := newRig()
	r.hold(1, on(dvorak, config.LeftAlt, "J"))
	if chord, _ := r.Chord(); chord.Text != "H + LeftAlt" {
		t.Errorf("caught %q", chord.Text)
	}
}
