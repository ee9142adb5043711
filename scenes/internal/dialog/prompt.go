// Package dialog has the small windows that any screen may open.
package dialog

import (
	"strconv"
	"unicode/utf8"

	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/ui"
)

// Prompt asks for a short text: a tag, a name or a pin's label.
type Prompt struct {
	title string
	field ui.TextField
	done  func(text string)
}

// NewPrompt returns a prompt that starts with text, and passes what was entered to done.
func NewPrompt(title, text string, limit int, done func(text string)) *Prompt {
	p := &Prompt{title: title, field: ui.TextField{Limit: limit}, done: done}
	p.field.Set(text)
	return p
}

// Update implements [ui.Screen].
func (p *Prompt) Update(u *ui.Context) {
	inside := u.CentredWindow(p.title, 520, 240)
	u.DefaultFocus()
	entered := u.TextBox(inside.CutTop(44, 4), &p.field, "")
	used := strconv.Itoa(utf8.RuneCountInString(p.field.Text()))
	u.Label(inside.CutTop(22, 0), u.Catalog.Say("$ui_n_of", text.Verbatim(used), text.Number(p.field.Limit)), ui.Small.Aligned(ui.Right))
	if u.PrimaryButton(inside.CutBottom(44, 0).Inset(130, 0), u.Catalog.Say("$ui_done"), true) || entered {
		u.Screens.Pop()
		p.done(p.field.Text())
	}
	u.DefaultFooter()
}
