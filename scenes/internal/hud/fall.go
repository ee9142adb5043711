package hud

import (
	"hearthbond/config"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/ui"
)

// Drained returns how much of its colour the world has lost, from 0 to 1, since the player fell.
func (h *HUD) Drained(now float64) float64 {
	const seconds = 1.2
	if !h.deps.Player.View.Self.Fall.Fallen() {
		return 0
	}
	return 1 - h.deps.Feed.Fell.Fade(now, seconds)
}

func (h *HUD) layoutDrain() {
	if drained := h.Drained(h.state.Seconds); drained > 0 {
		h.canvas.ColouredBox(h.canvas.Bounds(), ui.Vignette, ui.Black.Faded(0.8*drained))
	}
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
