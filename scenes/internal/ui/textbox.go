package ui

import (
	"image"
	"math"
	"slices"
	"sort"
	"strings"
)

// textBoxState is what a field remembers of being shown.
type textBoxState struct {
	first     int // the first letter in view
	dragging  bool
	clickedAt int // the tick of the last click, or 0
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
		f.edit(u.In, u.Clipboard)
		if u.direction.X != 0 && !u.In.OnPad() && f.step(u.direction.X, u.In) {
			u.TakeDirection()
		}
		u.selectByPointer(inside, f, state.Clicked && !keys.Contains(u.Pointer()))
	}
	switch {
	case state.Clicked && keys.Contains(u.Pointer()), state.Pressed && u.In.OnPad():
		u.keyboard = keyboard{field: f, shifted: len(f.text) == 0}
	case state.Pressed && !state.Clicked:
		entered = true
	}
	if len(f.text) == 0 && (!state.Focused || u.In.Composing() == "") {
		u.Label(inside.Inset(3, 0), hint, Body.Coloured(Muted.Faded(0.6)))
	}
	u.fieldText(inside, f, state.Focused)
	return entered
}

// TypingAt returns the pixels at the start of the text box that has the keyboard. It is
// empty if there is none, or if its text is secret, which no input method should learn.
func (u *Context) TypingAt() image.Rectangle { return u.typingAt }

// selectByPointer has a click place the caret, a drag select, and a double click select a word.
func (u *Context) selectByPointer(r Rect, f *TextField, clicked bool) {
	const doubleClick = 24 // ticks
	if f.dragging = clicked || f.dragging && u.In.Mouse().Down; !f.dragging {
		return
	}
	at := f.stopNearest(u.Pointer().X - r.X)
	again := clicked && f.clickedAt > 0 && u.ticks-f.clickedAt <= doubleClick && at == f.caret
	if f.moveCaret(at, !clicked || u.In.ShiftDown()); again {
		f.selectWord()
		f.dragging = false
	}
	if clicked {
		f.clickedAt = u.ticks
	}
}

// stopNearest returns the place for the caret that is nearest to a distance from the left of the box.
func (f *TextField) stopNearest(x float64) int {
	letters := f.shown()
	f.first = min(f.first, len(letters))
	if x < 0 {
		return f.stopAtOrBefore(f.first - 1) // so that a drag scrolls
	}
	stops := slices.DeleteFunc(f.stops(), func(at int) bool { return at < f.first })
	offset := func(at int) float64 { return Width(string(letters[f.first:at]), Body) - x }
	i := min(sort.Search(len(stops), func(i int) bool { return offset(stops[i]) >= 0 }), len(stops)-1)
	if i > 0 && math.Abs(offset(stops[i-1])) < math.Abs(offset(stops[i])) {
		i--
	}
	return stops[i]
}

func (f *TextField) stopAtOrBefore(at int) int {
	stops := f.stops()
	i, _ := slices.BinarySearch(stops, at+1)
	return stops[max(i-1, 0)]
}

func (f *TextField) shown() []rune {
	if f.Secret {
		return []rune(strings.Repeat("•", len(f.text)))
	}
	return f.text
}

// fieldText shows as much of the text as fits, with the caret in view, and before
// that whatever an input method is composing.
func (u *Context) fieldText(r Rect, f *TextField, focused bool) {
	letters, caret := f.shown(), f.caret
	if focused && u.In.Composing() != "" {
		composing := TextField{Limit: f.Limit}
		composing.Set(u.In.Composing())
		letters, caret = slices.Concat(letters[:caret], composing.text, letters[caret:]), caret+len(composing.text)
	}
	fits := func(from, to int) bool { return Width(string(letters[from:to]), Body) <= r.W }
	firstFor := func(end int) int { return sort.Search(end, func(from int) bool { return fits(from, end) }) }
	f.first = max(min(f.first, caret, firstFor(len(letters))), firstFor(caret))
	last := f.first + sort.Search(len(letters)-f.first, func(n int) bool { return !fits(f.first, f.first+n+1) })
	u.Label(r, string(letters[f.first:last]), Body)
	if !focused {
		return
	}
	span := func(from, to int) Rect {
		offset := func(at int) float64 { return Width(string(letters[f.first:min(max(at, f.first), last)]), Body) }
		return Rect{r.X + offset(from), r.Centre().Y - 10, offset(to) - offset(from), 20}
	}
	if caret > f.caret {
		composed := span(f.caret, caret)
		u.ColouredBox(composed.CutBottom(2, 0).Moved(0, 2), Solid, Gold)
	} else if f.caret != f.anchor {
		u.ColouredBox(span(f.selection()), Solid, Gold.Faded(0.35))
	}
	if !f.Secret {
		u.typingAt = u.Pixels(r.TopLeft(2, r.H))
	}
	if u.ticks%64 < 40 {
		u.ColouredBox(span(caret, caret).TopLeft(2, 20), Solid, Gold)
	}
}
