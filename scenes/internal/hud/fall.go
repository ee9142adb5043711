package hud

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/colorm"

	"hearthbond/config"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/ui"
)

// layoutDrain takes the colour out of the world, once the player has fallen.
func (h *HUD) layoutDrain() {
	const seconds = 1.2
	if !h.deps.Player.View.Self.Fall.Fallen() {
		return
	}
	drained := 1 - h.deps.Feed.Fell.Fade(h.state.Seconds, seconds)
	h.canvas.Custom(func(dst *ebiten.Image) {
		if h.picture == nil || h.picture.Bounds().Size() != dst.Bounds().Size() {
			h.picture = ebiten.NewImage(dst.Bounds().Dx(), dst.Bounds().Dy())
		}
		h.picture.DrawImage(dst, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
		var grey colorm.ColorM
		grey.ChangeHSV(0, 1-0.9*drained, 1-0.25*drained)
		colorm.DrawImage(dst, h.picture, grey, nil)
	})
	h.canvas.ColouredBox(h.canvas.Bounds(), ui.Vignette, ui.Black.Faded(0.8*drained))
}

// layoutFall names what felled the player and, while a friend could still help, counts down.
func (h *HUD) layoutFall(c *ui.Canvas, area ui.Rect) {
	view := h.deps.Player.View
	fall, column := view.Self.Fall, area.CutBottom(area.H*0.08+110, 0)
	c.Label(column.CutTop(40, 0), c.Catalog.Say("$ui_felled_by", fall.Killer()), ui.Title.Coloured(ui.Bad).Aligned(ui.Centre).Outlined())
	if fall.Downed {
		left := text.Duration(max(fall.Dies-view.Tick, 0).Duration())
		c.Label(column.CutTop(28, 6), c.Catalog.Say("$ui_downed", left), ui.Heading.Aligned(ui.Centre).Outlined())
		c.Hints(column.CutTop(34, 2), h.hint(config.AltUse, h.longPress("$ui_hold_to_give_up", "$ui_twice_to_give_up")))
		if progress := h.state.Control.GiveUpProgress; progress > 0 {
			c.Gauge(column.CutTop(12, 0).Centred(200, 12), progress, ui.Red)
		}
	}
}
