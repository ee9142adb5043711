package hud

import "hearthbond/scenes/internal/ui"

// layoutCaptions takes the bottom of a column for the sounds heard lately, each
// with an arrow toward its source unless that is at the player's side.
func (h *HUD) layoutCaptions(c *ui.Canvas, column *ui.Rect) {
	const lines, height, gap, margin, arrow = 4, 23, 2, 8, 20 // points
	const beside = 3                                          // metres
	area := column.CutBottom(lines*(height+gap), 4)
	for _, caption := range h.deps.Feed.Captions.Shown(h.state.Seconds, lines) {
		words, opacity, style := c.Catalog.Words(caption.Text()), caption.Opacity(h.state.Seconds), ui.Body.Sized(15)
		if caption.Warning {
			style.Colour, style.Bold = ui.Gold, true
		}
		way, width := caption.At.Sub(h.deps.Player.View.Motion.Body.At), ui.Width(words, style)+2*margin
		points := caption.Placed && way.Len() > beside
		if points {
			width += arrow + gap
		}
		row := area.CutBottom(height, gap)
		row = row.CutRight(min(width, row.W), 0)
		c.ColouredBox(row, ui.Solid, ui.Black.Faded(0.6*opacity))
		if row = row.Inset(margin-1, 0); points {
			// One arrowhead this small could point any of three ways, and two in a row cannot.
			middle, step := row.CutRight(arrow, gap).Centre(), way.Unit().Scale(arrow/5)
			c.Arrow(ui.Around(middle.Sub(step), arrow-4, arrow-4), way)
			c.Arrow(ui.Around(middle.Add(step), arrow-4, arrow-4), way)
		}
		c.Label(row, words, style.Coloured(style.Colour.Faded(opacity)))
	}
}
