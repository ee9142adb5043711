package ui

import (
	"slices"
	"strings"

	"hearthbond/game/input"
	"hearthbond/gameplay/text"
)

// TextField is the state of a text box. It only ever holds plain text on one line.
type TextField struct {
	Limit  int  // in characters
	Secret bool // shows dots for letters

	text    []rune
	caret   int
	entered bool // by the on-screen keyboard, since the last update
}

// Text returns what has been typed.
func (f *TextField) Text() string { return string(f.text) }

// Set replaces the text, and puts the caret at its end.
func (f *TextField) Set(s string) {
	f.text, f.caret = nil, 0
	f.insert([]rune(s)...)
}

func (f *TextField) insert(letters ...rune) {
	for _, r := range letters {
		if len(f.text) == f.Limit {
			return
		}
		if text.Plain(string(r), 1) {
			f.text = slices.Insert(f.text, f.caret, r)
			f.caret++
		}
	}
}

func (f *TextField) erase() {
	if f.caret > 0 {
		f.caret--
		f.text = slices.Delete(f.text, f.caret, f.caret+1)
	}
}

func (f *TextField) edit(in *input.Controls) {
	switch {
	case in.Triggered(input.Erase):
		f.erase()
	case in.Triggered(input.Delete) && f.caret < len(f.text):
		f.caret++
		f.erase()
	case in.Triggered(input.Home):
		f.caret = 0
	case in.Triggered(input.End):
		f.caret = len(f.text)
	}
	f.insert(in.Typed()...)
}

// TextBox edits a field, and shows hint while it is empty. It reports whether
// the player entered the text. On a pad, or with a click on the box's little
// keyboard, it opens the on-screen keyboard.
func (u *Context) TextBox(r Rect, f *TextField, hint string) (entered bool) {
	state := u.control(control{at: r}, false)
	u.Box(r, insetSkin)
	u.FocusRing(r, state)
	inside := r.Inset(12, 0)
	keys := inside.CutRight(28, 6)
	u.Icon(keys, "ui/keys", White)
	entered, f.entered = f.entered, false
	if state.Focused {
		u.typing, u.focus.onText = true, true
		f.edit(u.In)
		if u.In.Triggered(input.Paste) && u.Paste != nil {
			f.insert([]rune(u.Paste())...)
		}
		if to := f.caret + u.direction.X; !u.In.OnPad() && to != f.caret && to >= 0 && to <= len(f.text) {
			f.caret += u.TakeDirection().X
		}
	}
	switch {
	case state.Clicked && keys.Contains(u.Pointer()), state.Pressed && u.In.OnPad():
		u.keyboard = keyboard{field: f, shifted: len(f.text) == 0}
	case state.Pressed && !state.Clicked:
		entered = true
	}
	if len(f.text) == 0 {
		u.Label(inside.Inset(3, 0), hint, Body.Coloured(Muted.Faded(0.6)))
	}
	u.fieldText(inside, f, state.Focused)
	return entered
}

// fieldText shows as much of the text around the caret as fits.
func (u *Context) fieldText(r Rect, f *TextField, withCaret bool) {
	letters := f.text
	if f.Secret {
		letters = []rune(strings.Repeat("•", len(letters)))
	}
	from, to := f.caret, f.caret
	for from > 0 && Width(string(letters[from-1:to]), Body) <= r.W {
		from--
	}
	for to < len(letters) && Width(string(letters[from:to+1]), Body) <= r.W {
		to++
	}
	u.Label(r, string(letters[from:to]), Body)
	if withCaret && u.ticks%64 < 40 {
		u.ColouredBox(Rect{r.X + Width(string(letters[from:f.caret]), Body), r.Centre().Y - 10, 2, 20}, Solid, Gold)
	}
}
