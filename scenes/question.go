package scenes

import (
	"hearthbond/game/input"
	"hearthbond/scenes/internal/kit"
)

// question asks yes or no about a deed that cannot be undone. It opens on no.
type question struct {
	text, deed string
	yes        func()
}

func (q *question) lay(s *Stage, ui *kit.UI) {
	const width, tallest = 600, 300
	style := kit.Body.Sized(19).At(kit.Centre)
	height := min(kit.Height(q.text, width-72, style), tallest) + 130
	// It sits low, to leave the animals that it is about in view.
	panel := ui.Bounds().Centred(width, height).Moved(0, ui.Bounds().H).Within(ui.Bounds().Inset(0, 24))
	ui.Box(panel, kit.Panel)
	inside := panel.Inset(36, 32)
	buttons := inside.CutBottom(44, 12)
	ui.Paragraph(&inside, q.text, style, 0)
	if ui.Chief(buttons.Column(0, 2, 12), q.deed, true) {
		s.back()
		q.yes()
	}
	ui.Prefer()
	if ui.Button(buttons.Column(1, 2, 12), say("$ui_not_now")) || ui.Asked(input.Back) {
		s.back()
	}
}
