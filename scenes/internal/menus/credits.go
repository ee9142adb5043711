package menus

import (
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/ui"
)

// credits names the sources and libraries of the game.
type credits struct{}

func (credits) Update(u *ui.Context) {
	inside := u.CentredWindow(u.Catalog.Say("$ui_credits"), 720, 540)
	if u.Button(inside.CutBottom(ui.RowHeight, 12).Inset(240, 0), u.Catalog.Say("$ui_back")) {
		u.Screens.Pop()
	}
	words := u.Parchment(inside).Inset(16, 12)
	for _, part := range [][2]text.Key{
		{"$ui_game_name", "$ui_credits_game"},
		{"$ui_credits_ideas", "$ui_credits_ideas_text"},
		{"$ui_credits_code", "$ui_credits_code_text"},
		{"$ui_credits_type", "$ui_credits_type_text"},
	} {
		u.Paragraph(&words, u.Catalog.Say(part[0]), ui.InkHeading.Coloured(ui.InkBad).Aligned(ui.Centre), 2)
		u.Paragraph(&words, u.Catalog.Say(part[1]), ui.InkBody.Sized(17).Aligned(ui.Centre), 18)
	}
}
