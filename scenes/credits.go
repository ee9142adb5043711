package scenes

import (
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
)

// credits names what the game stands on.
type credits struct{}

func (credits) lay(s *Stage, ui *kit.UI) {
	inside := s.window(say("$ui_credits"), 720, 540)
	if ui.Button(inside.CutBottom(kit.RowHeight, 12).Inset(240, 0), say("$ui_back")) {
		s.back()
	}
	text := sheet(ui, inside).Inset(16, 12)
	for _, part := range [][2]core.Key{
		{"$ui_game_name", "$ui_credits_game"},
		{"$ui_credits_ideas", "$ui_credits_ideas_text"},
		{"$ui_credits_code", "$ui_credits_code_text"},
		{"$ui_credits_type", "$ui_credits_type_text"},
	} {
		ui.Paragraph(&text, say(part[0]), inkHeading.In(kit.InkBad).At(kit.Centre), 2)
		ui.Paragraph(&text, say(part[1]), inkBody.Sized(17).At(kit.Centre), 18)
	}
}
