package ui

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"

	"hearthbond/game/input"
	"hearthbond/gameplay/text"
)

// TextField is the state of a text box. It only ever holds plain text on one line.
type TextField struct {
	Limit  int  // in characters
	Secret bool // shows dots for letters, and cannot be copied

	text []rune
	// The selection lies between the caret and the anchor.
	caret, anchor int
	entered       bool // by the on-screen keyboard, since the last update
	textBoxState
}

// Text returns what has been typed.
func (f *TextField) Text() string { return string(f.text) }

// Set replaces the text, and puts the caret at its end.
func (f *TextField) Set(s string) {
	f.selectAll()
	f.insert(s)
}

func (f *TextField) selectAll() { f.anchor, f.caret = 0, len(f.text) }

func (f *TextField) selection() (from, to int) { return min(f.caret, f.anchor), max(f.caret, f.anchor) }

func (f *TextField) moveCaret(to int, selecting bool) {
	if f.caret = to; !selecting {
		f.anchor = to
	}
}

// insert replaces the selection with as much of some text as there is room for. A line
// break or a tab within it becomes a space, and whatever else is not plain is left out.
func (f *TextField) insert(s string) {
	from, to := f.selection()
	var letters []rune
	for _, r := range strings.Trim(s, "\r\n") {
		if len(f.text)-(to-from)+len(letters) >= f.Limit {
			break
		}
		if r == '\n' || r == '\t' {
			r = ' '
		}
		if text.Plain(string(r), 1) {
			letters = append(letters, r)
		}
	}
	f.text = slices.Replace(f.text, from, to, letters...)
	f.moveCaret(from+len(letters), false)
}

// stops lists where the caret may stand: never within a letter and its accents, or within an emoji.
func (f *TextField) stops() []int {
	var split segmenter.Segmenter
	split.Init(f.text)
	var stops []int
	for each := split.GraphemeIterator(); each.Next(); {
		stops = append(stops, each.Grapheme().Offset)
	}
	return append(stops, len(f.text))
}

// beside returns the place a letter or a word from the caret, in the direction -1 or 1.
func (f *TextField) beside(direction int, byWord bool) int {
	stops := f.stops()
	if byWord {
		stops = slices.DeleteFunc(stops, func(at int) bool { return at > 0 && at < len(f.text) && !f.startsWord(at) })
	}
	i, onStop := slices.BinarySearch(stops, f.caret)
	if direction < 0 || onStop {
		i += direction
	}
	return stops[min(max(i, 0), len(stops)-1)]
}

// startsWord takes a secret for one word, so as not to give its spaces away.
func (f *TextField) startsWord(at int) bool {
	return !f.Secret && unicode.IsSpace(f.text[at-1]) && !unicode.IsSpace(f.text[at])
}

// selectWord selects the word in which the caret stands.
func (f *TextField) selectWord() {
	f.caret = f.beside(1, true)
	for f.anchor = f.beside(-1, true); !f.Secret && f.caret > f.anchor && unicode.IsSpace(f.text[f.caret-1]); {
		f.caret--
	}
}

// erase takes out the selection, or else what is beside the caret.
func (f *TextField) erase(direction int, byWord bool) {
	if f.caret == f.anchor {
		f.caret = f.beside(direction, byWord)
	}
	f.insert("")
}

// step does what an arrow key does, and reports whether that changed anything.
func (f *TextField) step(direction int, in *input.Controls) bool {
	caret, anchor := f.caret, f.anchor
	switch from, to := f.selection(); {
	case from == to || in.ShiftDown() || in.ByWords():
		f.moveCaret(f.beside(direction, in.ByWords()), in.ShiftDown())
	case direction < 0:
		f.moveCaret(from, false)
	default:
		f.moveCaret(to, false)
	}
	return f.caret != caret || f.anchor != anchor
}

// edit does what the player's keys ask, but for the arrows. The clipboard may be nil.
func (f *TextField) edit(in *input.Controls, clipboard Clipboard) {
	if typed := in.Typed(); len(typed) > 0 {
		f.insert(string(typed))
	}
	switch {
	case in.Triggered(input.Erase):
		f.erase(-1, in.ByWords())
	case in.Triggered(input.Delete):
		f.erase(1, in.ByWords())
	case in.Triggered(input.Home):
		f.moveCaret(0, in.ShiftDown())
	case in.Triggered(input.End):
		f.moveCaret(len(f.text), in.ShiftDown())
	case in.Triggered(input.SelectAll):
		f.selectAll()
	case clipboard != nil:
		f.useClipboard(in, clipboard)
	}
}

// Clipboard is the system's. It tells the player of its own failures.
type Clipboard interface {
	Copy(text string) (copied bool)
	Paste() string
}

// useClipboard loses no text to a clipboard that is empty, or cannot be written.
func (f *TextField) useClipboard(in *input.Controls, clipboard Clipboard) {
	switch from, to := f.selection(); {
	case in.Triggered(input.Paste):
		if pasted := clipboard.Paste(); pasted != "" {
			f.insert(pasted)
		}
	case from == to || f.Secret:
	case in.Triggered(input.Copy), in.Triggered(input.Cut):
		if clipboard.Copy(string(f.text[from:to])) && in.Triggered(input.Cut) {
			f.insert("")
		}
	}
}
