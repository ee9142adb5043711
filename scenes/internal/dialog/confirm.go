package dialog

import (
	"hearthbond/game/input"
	"hearthbond/scenes/internal/ui"
)

// Confirm asks yes or no about an action that cannot be undone. It opens on no.
type Confirm struct {
	text, action string
	yes          func()
}

// NewConfirm returns a dialog whose button, labelled action, calls yes.
func NewConfirm(text, action string, yes func()) *Confirm { return &Confirm{text, action, yes} }

// Update implements [ui.Screen].
func (c *Confirm) Update(u *ui.Context) {
	const width, tallest = 600, 300
	style := ui.Body.Sized(19).Aligned(ui.Centre)
	height := min(ui.Height(c.text, width-72, style), tallest) + 130
	// It sits low, to leave the animals that it is about in view.
	panel := u.Bounds().Centred(width, height).Moved(0, u.Bounds().H).ClampedTo(u.Bounds().Inset(0, 24))
	u.Box(panel, ui.Panel)
	inside := panel.Inset(36, 32)
	buttons := inside.CutBottom(44, 12)
	u.Paragraph(&inside, c.text, style, 0)
	if u.PrimaryButton(buttons.Column(0, 2, 12), c.action, true) {
		u.Screens.Pop()
		c.yes()
	}
	u.DefaultFocus()
	if u.Button(buttons.Column(1, 2, 12), u.Catalog.Say("$ui_not_now")) || u.Triggered(input.Back) {
		u.Screens.Pop()
	}
}
