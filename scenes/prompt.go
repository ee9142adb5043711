package scenes

import (
	"strconv"
	"unicode/utf8"

	"hearthbond/scenes/internal/kit"
)

// prompt asks for a short text: a tag, a name or a pin's label.
type prompt struct {
	title string
	field kit.Field
	done  func(text string)
}

func newPrompt(title, text string, limit int, done func(text string)) *prompt {
	p := &prompt{title: title, field: kit.Field{Limit: limit}, done: done}
	p.field.Set(text)
	return p
}

func (p *prompt) lay(s *Stage, ui *kit.UI) {
	inside := s.window(p.title, 520, 240)
	ui.Prefer()
	entered := ui.TextBox(inside.CutTop(44, 4), &p.field, "")
	used := strconv.Itoa(utf8.RuneCountInString(p.field.Text()))
	ui.Label(inside.CutTop(22, 0), say("$ui_n_of", used, strconv.Itoa(p.field.Limit)), kit.Small.At(kit.Right))
	if ui.Chief(inside.CutBottom(44, 0).Inset(130, 0), say("$ui_done"), true) || entered {
		s.back()
		p.done(p.field.Text())
	}
	usualFooter(ui)
}
