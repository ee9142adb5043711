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
	p.layout(u, u.CentredWindow(p.title, 520, 240))
}

// layout puts the box at the top of a window's inside and the button at its foot, and returns the room between.
func (p *Prompt) layout(u *ui.Context, inside ui.Rect) ui.Rect {
	u.DefaultFocus()
	entered := u.TextBox(inside.CutTop(44, 4), &p.field, "")
	used := strconv.Itoa(utf8.RuneCountInString(p.field.Text()))
	u.Label(inside.CutTop(22, 0), u.Catalog.Say("$ui_n_of", text.Verbatim(used), text.Number(p.field.Limit)), ui.Small.Aligned(ui.Right))
	if u.PrimaryButton(inside.CutBottom(44, 12).Inset(130, 0), u.Catalog.Say("$ui_done"), true) || entered {
		p.finish(u, p.field.Text())
	}
	u.DefaultFooter()
	return inside
}

func (p *Prompt) finish(u *ui.Context, entered string) {
	u.Screens.Pop()
	p.done(entered)
}
