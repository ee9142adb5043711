package hud

import (
	"math"

	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/ui"
)

// layoutFriends lists the other players, with their health and the way to them.
func (h *HUD) layoutFriends(c *ui.Canvas, column *ui.Rect) {
	const rowHeight, most, beside = 38, 5, 8 // beside is in metres
	for _, friend := range h.deps.Player.Query().Friends(min(most, int(column.H/3/rowHeight))) {
		card := column.CutTop(rowHeight, 3).TopLeft(210, rowHeight)
		c.Box(card, ui.Card)
		card = card.Inset(10, 4)
		arrow, words := card.CutRight(20, 4).Centred(20, 20), card.CutTop(19, 0)
		if metres := friend.Way.Len(); metres > beside {
			c.Arrow(arrow, friend.Way)
			c.Label(words.CutRight(56, 2), c.Catalog.Say("$ui_metres", text.Number(int(metres))), ui.Small.Aligned(ui.Right))
		}
		c.Label(words, friend.Name, ui.Body.Sized(16))
		if friend.Plight.Empty() {
			c.Gauge(card, friend.Health, ui.Red)
		} else {
			c.Label(card.Centred(card.W, 16), c.Catalog.Words(friend.Plight), ui.Small.Sized(14).Coloured(ui.Bad))
		}
	}
}

// layoutPings marks each place that is pointed out, or shows the way to it from the edge of an area.
func (h *HUD) layoutPings(c *ui.Canvas, area ui.Rect) {
	for _, ping := range h.deps.Player.Query().Pings() {
		at, label := h.toCanvas(ping.At), c.Catalog.Words(ping.Label)
		if way := at.Sub(area.Centre()); area.Contains(at) {
			side := 44 + 6*math.Sin(7*h.state.Seconds)
			c.Icon(ui.Around(at, side, side), "map/ping", ui.White)
		} else {
			at = area.Centre().Add(way.Scale(min(area.W/math.Abs(way.X), area.H/math.Abs(way.Y)) / 2))
			c.Arrow(ui.Around(at, 34, 34), way)
			label += " · " + c.Catalog.Say("$ui_metres", text.Number(int(ping.At.Dist(h.deps.Player.Position()))))
		}
		c.Label(ui.Around(at, 260, 22).Moved(0, -36), label, ui.Body.Sized(16).Coloured(ui.Gold).Aligned(ui.Centre).Outlined())
	}
}
