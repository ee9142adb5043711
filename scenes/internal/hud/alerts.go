package hud

import (
	"math"
	"slices"

	"hearthbond/scenes/internal/feed"
	"hearthbond/scenes/internal/ui"
)

// LayoutAlerts lays out what must be seen even over a menu: refusals, and a lost link or pad.
// The canvas is valid until the next layout.
func (h *HUD) LayoutAlerts(state State) *ui.Canvas {
	const duration = 4.5
	c := h.begin(state)
	column := c.Bounds().Inset(0, 10)
	if !h.state.MenuOpen {
		column.CutTop(column.H*0.23, 0)
	}
	if !h.state.MenuOpen && len(h.deps.Feed.Banners.Recent(h.state.Seconds, bannerSeconds, 1)) > 0 {
		column.CutTop(40, 0)
	}
	if state.Rejoining {
		layoutAlert(c, &column, h.canvas.Catalog.Say("$ui_rejoining"), 1)
	}
	if state.PadLost {
		layoutAlert(c, &column, h.canvas.Catalog.Say("$ui_pad_lost"), 1)
	}
	if !h.deps.Settings.Player.ReduceShaking {
		column.X += 7 * h.deps.Feed.Denied.Fade(h.state.Seconds, 0.35) * math.Sin((h.state.Seconds-h.deps.Feed.Denied.At)*45)
	}
	for _, m := range h.deps.Feed.Refusals.Recent(h.state.Seconds, duration, 3) {
		layoutAlert(c, &column, m.Text, m.Opacity(h.state.Seconds, duration))
	}
	return c
}

func layoutAlert(c *ui.Canvas, column *ui.Rect, text string, opacity float64) {
	style := ui.Body.Sized(18).Coloured(ui.Cream.Faded(opacity))
	width := min(ui.Width(text, style), column.W*0.45)
	height := min(ui.Height(text, width, style), 3*style.LineHeight()) + 14
	card := column.CutTop(height, 4).Centred(width+58, height)
	c.ColouredBox(card, ui.Card, ui.White.Faded(opacity))
	card = card.Inset(12, 7)
	c.Icon(card.CutLeft(24, 8), "ui/blocked", ui.White.Faded(opacity))
	c.Paragraph(&card, text, style, 0)
}

// layoutFlashes reddens the screen's edges for a refusal or a wound.
func (h *HUD) layoutFlashes() {
	c := &h.canvas
	denied := h.deps.Feed.Denied.Fade(h.state.Seconds, 0.9)
	red := max(0.45*denied*denied, 0.6*h.deps.Feed.Hurt.Fade(h.state.Seconds, 0.5))
	if h.deps.Settings.Player.ReduceFlashing {
		red /= 4
	}
	if red > 0 {
		c.ColouredBox(c.Bounds(), ui.Vignette, ui.Red.Faded(red))
	}
	if denied > 0 {
		overhead := h.toCanvas(h.deps.Player.Position()).Sub(h.canvasHeight(2.3 + 0.3*(1-denied)))
		c.Icon(ui.Around(overhead, 30, 30), "ui/blocked", ui.White.Faded(2*denied))
	}
}

// bannerSeconds is how long a banner shows.
const bannerSeconds = 6

func (h *HUD) layoutBanner(column ui.Rect) {
	c := &h.canvas
	for _, m := range h.deps.Feed.Banners.Recent(h.state.Seconds, bannerSeconds, 2) {
		opacity := m.Opacity(h.state.Seconds, bannerSeconds)
		style := ui.Title.Sized(26).Coloured(ui.Gold.Faded(opacity)).Aligned(ui.Centre).Outlined()
		area := column.CutTop(min(ui.Height(m.Text, column.W, style), 2*style.LineHeight()), 2)
		c.ColouredBox(area.Inset(-40, -34), ui.SoftShadow, ui.Black.Faded(0.55*opacity))
		c.Paragraph(&area, m.Text, style, 0)
		c.Divider(column.CutTop(16, 4), ui.White.Faded(opacity))
	}
}

// layoutFading stacks the newest messages of a log from the bottom of area up,
// for as long as they last and as far as they fit.
func (h *HUD) layoutFading(area ui.Rect, log feed.Log, duration float64, style ui.Style) {
	const margin = 10
	for _, m := range slices.Backward(log.Recent(h.state.Seconds, duration, 5)) {
		width := min(ui.Width(m.Text, style), area.W-2*margin)
		height := ui.Height(m.Text, width, style) + 4
		if height > area.H {
			return
		}
		strip, opacity := area.CutBottom(height, 2), m.Opacity(h.state.Seconds, duration)
		strip.X, strip.W = strip.X+(strip.W-width-2*margin)*float64(style.Align), width+2*margin
		h.canvas.ColouredBox(strip, ui.Solid, ui.Black.Faded(0.6*opacity))
		strip = strip.Inset(margin, 2)
		h.canvas.Paragraph(&strip, m.Text, style.Coloured(style.Colour.Faded(opacity)), 0)
	}
}
