package dialog

import (
	"hearthbond/scenes/internal/ui"
)

// ShowError shows an error over every screen until the player has read it.
func ShowError(screens *ui.ScreenStack, err error) {
	screens.QueueModal(&errorDialog{err: err})
}

// errorDialog says what went wrong. A long report scrolls.
type errorDialog struct {
	err    error
	scroll ui.Scroll
}

func (d *errorDialog) Update(u *ui.Context) {
	const width, tallest = 720, 340
	style := ui.InkBody.Sized(17)
	lines := ui.Wrap(u.Catalog.Explain(d.err), width-120, style)
	height := min(float64(len(lines))*style.LineHeight(), tallest)
	inside, closed := u.Window(u.DimAndCentre(width, height+200), u.Catalog.Say("$ui_fault"))
	closed = u.PrimaryButton(inside.CutBottom(44, 14).Inset(240, 0), u.Catalog.Say("$ui_ok"), true) || closed
	d.scroll.First += u.TakeDirection().Y
	u.List(u.Parchment(inside), &d.scroll, len(lines), style.LineHeight()-ui.RowGap, func(i int, at ui.Rect) {
		u.Label(at.Moved(0, 4), lines[i], style)
	})
	if closed {
		u.Screens.CloseModal()
	}
}
