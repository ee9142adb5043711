package hud

import (
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/scenes/internal/feed"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// LayoutAlerts lays out what must be seen even over a menu: refusals, and a lost link.
// The canvas is valid until the next layout.
func (h *HUD) LayoutAlerts(state State) *ui.Canvas {
	const lasts = 4.5
	c := h.begin(state)
	column := c.Bounds().Inset(0, 10)
	if !h.state.MenuOpen {
		column.CutTop(column.H*0.23, 0)
	}
	if !h.state.MenuOpen && len(h.deps.Feed.Banners.Recent(h.state.Seconds, bannerLasts, 1)) > 0 {
		column.CutTop(40, 0)
	}
	if state.Rejoining {
		layoutAlert(c, &column, content.Say("$ui_rejoining"), 1)
	}
	if !local.ReducedMotion(h.deps.Settings) {
		column.X += 7 * h.deps.Feed.Denied.Fade(h.state.Seconds, 0.35) * math.Sin((h.state.Seconds-h.deps.Feed.Denied.At)*45)
	}
	for _, m := range h.deps.Feed.Refusals.Recent(h.state.Seconds, lasts, 3) {
		layoutAlert(c, &column, m.Text, m.Opacity(h.state.Seconds, lasts))
	}
	return c
}

func layoutAlert(c *ui.Canvas, column *ui.Rect, text string, strength float64) {
	style := ui.Body.Sized(18).In(ui.Cream.Faded(strength))
	width := min(ui.Width(text, style), column.W*0.45)
	height := min(ui.Height(text, width, style), 3*style.Leading()) + 14
	card := column.CutTop(height, 4).Centred(width+58, height)
	c.Tinted(card, ui.Card, ui.White.Faded(strength))
	card = card.Inset(12, 7)
	c.Icon(card.CutLeft(24, 8), "ui/blocked", ui.White.Faded(strength))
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
		c.Tinted(c.Bounds(), ui.Edges, ui.Blood.Faded(red))
	}
	if denied > 0 {
		overhead := h.toCanvas(h.deps.Player.Position()).Sub(h.canvasHeight(2.3 + 0.3*(1-denied)))
		c.Icon(ui.Around(overhead, 30, 30), "ui/blocked", ui.White.Faded(2*denied))
	}
}

// bannerLasts is in seconds.
const bannerLasts = 6

func (h *HUD) layoutBanner(column ui.Rect) {
	c := &h.canvas
	for _, m := range h.deps.Feed.Banners.Recent(h.state.Seconds, bannerLasts, 2) {
		strength := m.Opacity(h.state.Seconds, bannerLasts)
		style := ui.Title.Sized(26).In(ui.Gold.Faded(strength)).At(ui.Centre).Outlined()
		room := column.CutTop(min(ui.Height(m.Text, column.W, style), 2*style.Leading()), 2)
		c.Tinted(room.Inset(-40, -34), ui.Haze, ui.Night.Faded(0.55*strength))
		c.Paragraph(&room, m.Text, style, 0)
		c.Rule(column.CutTop(16, 4), ui.White.Faded(strength))
	}
}

// layoutFading stacks the newest messages of a log from the bottom of room up,
// for as long as they last and as far as they fit.
func (h *HUD) layoutFading(room ui.Rect, log feed.Log, lasts float64, style ui.Style) {
	const margin = 10
	for _, m := range slices.Backward(log.Recent(h.state.Seconds, lasts, 5)) {
		width := min(ui.Width(m.Text, style), room.W-2*margin)
		height := ui.Height(m.Text, width, style) + 4
		if height > room.H {
			return
		}
		strip, strength := room.CutBottom(height, 2), m.Opacity(h.state.Seconds, lasts)
		strip.X, strip.W = strip.X+(strip.W-width-2*margin)*float64(style.Align), width+2*margin
		h.canvas.Tinted(strip, ui.Flat, ui.Night.Faded(0.6*strength))
		strip = strip.Inset(margin, 2)
		h.canvas.Paragraph(&strip, m.Text, style.In(style.Colour.Faded(strength)), 0)
	}
}
