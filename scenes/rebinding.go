package scenes

import (
	"math"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
)

// rebinding waits for the chord that an action is to have. It gives up by
// itself, since every button of a pad is a fair answer.
type rebinding struct {
	row   config.Setting
	began float64
	done  func(chord string)
}

func (r *rebinding) lay(s *Stage, ui *kit.UI) {
	const patience = 6
	forPad, ask := r.row.Kind == config.PadBinding, core.Key("$ui_press_keys")
	if forPad {
		ask = "$ui_press_buttons"
	}
	left := r.began + patience - s.seconds
	inside := ui.Pane(s.centre(560, 220), caption(r.row))
	ui.Paragraph(&inside, say(ask), kit.Body.Sized(19).At(kit.Centre), 0)
	ui.Label(inside.CutBottom(30, 0), say("$ui_press_patience", whole(math.Ceil(left))), kit.Small.At(kit.Centre))

	// Escape cancels, and so does B while it is a key that is wanted.
	cancelled := ui.Asked(input.Back) && (!forPad || !ui.In.OnPad())
	if chord, ok := ui.In.Chord(); cancelled || left <= 0 {
		s.back()
	} else if ok && chord.Pad == forPad {
		s.back()
		r.done(chord.Text)
	}
}
