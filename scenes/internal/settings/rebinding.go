package settings

import (
	"math"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/ui"
)

// rebinding waits for the chord that an action is to have. It gives up by
// itself, since every button of a pad is a fair answer.
type rebinding struct {
	row   config.Setting
	began float64
	done  func(chord string)
}

func (r *rebinding) Update(u *ui.Context) {
	const timeout = 6
	forPad, ask := r.row.Kind == config.PadBinding, text.Key("$ui_press_keys")
	if forPad {
		ask = "$ui_press_buttons"
	}
	left := r.began + timeout - u.Seconds
	inside := u.TitledPanel(u.DimAndCentre(560, 220), u.Catalog.Words(r.row.Label()))
	u.Paragraph(&inside, u.Catalog.Say(ask), ui.Body.Sized(19).Aligned(ui.Centre), 0)
	u.Label(inside.CutBottom(30, 0), u.Catalog.Say("$ui_press_patience", text.Number(math.Ceil(left))), ui.Small.Aligned(ui.Centre))

	// Escape cancels, and so does B while it is a key that is wanted.
	cancelled := u.Triggered(input.Back) && (!forPad || !u.In.OnPad())
	if chord, ok := u.In.Chord(); cancelled || left <= 0 {
		u.Screens.Pop()
	} else if ok && chord.Pad == forPad {
		u.Screens.Pop()
		r.done(chord.Text)
	}
}
