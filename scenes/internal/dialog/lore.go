package dialog

import (
	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/scenes/internal/ui"
)

// Lore shows an inscription until the player has read it.
type Lore struct{ words string }

// NewLore returns the dialog for an inscription.
func NewLore(words string) *Lore { return &Lore{words} }

// Update implements [ui.Screen].
func (l *Lore) Update(u *ui.Context) {
	const width, margin, tallest = 640, 48, 420
	style := ui.InkBody.Sized(21).Aligned(ui.Centre)
	sheet := u.Bounds().Centred(width, min(ui.Height(l.words, width-2*margin, style), tallest)+108)
	// It sits low, to leave the reader and whatever comes for them in view.
	sheet = sheet.Moved(0, u.Bounds().H).ClampedTo(u.Bounds().Inset(0, 56))
	u.Box(sheet, ui.Parchment)
	sheet = sheet.Inset(margin, 24)
	u.Divider(sheet.CutTop(16, 14), ui.White)
	u.Divider(sheet.CutBottom(16, 14), ui.White)
	u.Paragraph(&sheet, l.words, style, 0)
	u.BackFooter()
	if u.Triggered(input.Back) || u.Triggered(input.Confirm) || u.In.Pressed(config.Use) || u.In.Mouse().Clicked {
		u.Screens.Pop()
	}
}
