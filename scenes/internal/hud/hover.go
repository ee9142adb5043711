package hud

import (
	"cmp"
	"slices"

	"hearthbond/config"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text/catalog"
	"hearthbond/physics"
	"hearthbond/scenes/internal/ui"
)

var (
	hoverTitle = ui.Heading.Sized(19)
	hoverLine  = ui.Body.Sized(16)
	toneColour = map[interact.Tone]ui.Colour{interact.Plain: ui.Cream, interact.Good: ui.Good, interact.Bad: ui.Bad, interact.Magic: ui.Magic}
)

const hintRow = 28

// layoutHover lays out the card about what the player faces.
func (h *HUD) layoutHover(area ui.Rect) {
	hover := h.state.Control.Hover
	// The card would hide the ghost or the float, or spoil the bonding.
	if hover.Target == 0 || h.deps.Builder.Placing() || h.float() != (physics.Vec{}) || h.state.Bonding || h.movesWithPlayer(hover.Target, h.state.Seconds) {
		return
	}
	unwanted := !hover.Gist.Empty() && hover.Target != h.state.Control.Picked
	switch threatened := h.deps.Player.Query().Threatened(); {
	case threatened && (unwanted || len(hover.Offers) == 0):
		return
	case threatened: // only what can be done is worth the ground that it hides
		hover.Lines, hover.Gauges = nil, nil
	case unwanted:
		hover.Lines, hover.Gauges = []interact.Line{{Text: hover.Gist}}, nil
	}
	hints := h.hoverHints(hover)
	card := h.fitHover(hover, hints, area)
	h.canvas.ColouredBox(card.Inset(3, 3), ui.Solid, ui.Black.Faded(0.7)) // it may lie over other text
	h.canvas.Box(card, ui.Card)
	fillHover(&h.canvas, card.Inset(14, 10), hover, hints)
	if progress := h.state.Control.WheelProgress; progress > 1.0/3 {
		bar := card.CutBottom(8, 0).Inset(10, 2)
		h.canvas.ColouredBox(bar.TopLeft(bar.W*progress, 3), ui.Solid, ui.Gold)
	}
}

// fitHover returns where the card stands so that it hides neither its subject nor the player: on the
// subject's far side, as narrow as it must be, or else on the player's, below them both or above.
// With no room anywhere, it hides as little of them as it can.
func (h *HUD) fitHover(hover interact.Hover, hints []ui.Hint, area ui.Rect) ui.Rect {
	const widest, narrowest, margins, gap = 350, 250, 28, 4
	subject, player := h.subjectBounds(hover), h.standing(h.deps.Player.Position(), 0.8, 2)
	both, middle := subject.Union(player).Inset(-gap, -gap), h.toCanvas(hover.At).Sub(h.canvasHeight(0.6))
	sized := func(room float64) ui.Rect {
		width, height := measureHover(h.canvas.Catalog, hover, hints, min(max(room-margins, narrowest), widest))
		return ui.Around(middle, width+margins, min(height+20, area.H))
	}
	right, left, below := sized(area.X+area.W-both.X-both.W), sized(both.X-area.X), sized(area.W)
	above := below
	right.X, left.X, below.Y, above.Y = both.X+both.W, both.X-left.W, both.Y+both.H, both.Y-above.H
	places := []ui.Rect{right, left, below, above}
	if hover.At.X < h.deps.Player.Position().X-0.3 {
		places[0], places[1] = left, right
	}
	// The edge of a thing's room is better covered than the animals and friends beside the player.
	var spare float64
	if h.deps.Player.View.Actor(hover.Target) == nil {
		spare = subject.W * subject.H / 5
	}
	hides := func(card ui.Rect) float64 {
		card = card.ClampedTo(area)
		return max(card.SharedArea(subject)-spare, 0) + card.SharedArea(player)
	}
	return slices.MinFunc(places, func(a, b ui.Rect) int { return cmp.Compare(hides(a), hides(b)) }).ClampedTo(area)
}

// subjectBounds returns the room that a card's subject may take up, whichever way it turns.
func (h *HUD) subjectBounds(hover interact.Hover) ui.Rect {
	outline, _ := h.deps.Player.Query().Outline(hover.Target)
	radius := min(outline.Bounds().Max.X-hover.At.X, 2)
	if h.deps.Player.View.Actor(hover.Target) != nil { // an animal is drawn far larger than the ground that it covers
		return h.standing(hover.At, 1+1.5*radius, 2.2+2*radius)
	}
	return h.standing(hover.At, 1.2+0.8*radius, 2)
}

// standing returns the room on the HUD of a figure with its feet at a place. Its sizes are in metres.
func (h *HUD) standing(at physics.Vec, halfWidth, height float64) ui.Rect {
	const toes = 0.4
	from, to := h.toCanvas(at.Sub(physics.V(halfWidth, height))), h.toCanvas(at.Add(physics.V(halfWidth, toes)))
	return ui.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}
}

// movesWithPlayer reports whether an animal, cart or boat is moving or fighting with
// the player. Its card would otherwise be up for the whole journey or fight.
func (h *HUD) movesWithPlayer(id entity.ID, now float64) bool {
	const cooldown = 3
	fighting := h.deps.Feed.Hurt.Fade(now, cooldown) > 0 || h.state.Control.NextSwing > 0 && now < h.state.Control.NextSwing+cooldown
	self, other := h.deps.Player.View.Actor(h.deps.Player.View.Self.ID), h.deps.Player.View.Actor(id)
	if self == nil || other == nil || other.Act == entity.Downed || !fighting && (self.Speed < 1 || id == h.state.Control.Picked) {
		return false
	}
	return fighting && len(h.state.Control.Hover.Offers) == 0 || id == self.Mount || other.Driver == self.ID || other.Keeper == self.ID && other.Care.Following()
}

func (h *HUD) hoverHints(hover interact.Hover) (hints []ui.Hint) {
	for _, offer := range hover.Offers {
		switch offer.Press {
		case interact.OnUse:
			hints = append(hints, h.canvas.ActionHint(h.deps.In, config.Use, offer.Label))
		case interact.OnAltUse:
			hints = append(hints, h.canvas.ActionHint(h.deps.In, config.AltUse, offer.Label))
		}
	}
	if slices.ContainsFunc(hover.Offers, func(p interact.Offer) bool { return p.Press == interact.OnWheel }) {
		hints = append(hints, h.hint(config.Use, h.longPress("$ui_hold_for_more", "$ui_twice_for_more")))
	}
	return hints
}

func measureHover(tr *catalog.Catalog, hover interact.Hover, hints []ui.Hint, widest float64) (width, height float64) {
	const forGauges = 220
	width = ui.Width(tr.Words(hover.Title), hoverTitle)
	for _, line := range hover.Lines {
		width = max(width, ui.Width(tr.Words(line.Text), hoverLine))
	}
	if len(hover.Gauges) > 0 {
		width = max(width, forGauges)
	}
	width = min(width, widest)
	for _, hint := range hints { // a hint cannot wrap
		width = max(width, hint.Width())
	}
	height = ui.Height(tr.Words(hover.Title), width, hoverTitle) + float64(len(hover.Gauges))*ui.GaugeRowHeight + float64(len(hints))*hintRow
	for _, line := range hover.Lines {
		height += ui.Height(tr.Words(line.Text), width, hoverLine)
	}
	return width, height
}

func fillHover(c *ui.Canvas, r ui.Rect, hover interact.Hover, hints []ui.Hint) {
	colour := ui.Cream
	if !hover.InReach {
		colour = ui.Muted.Faded(0.7)
	}
	for _, hint := range slices.Backward(hints) {
		c.Hint(r.CutBottom(hintRow, 0).Moved(0, 2), hint, colour)
	}
	c.Paragraph(&r, c.Catalog.Words(hover.Title), hoverTitle.Coloured(ui.Gold), 0)
	for _, gauge := range hover.Gauges {
		c.LabelledGauge(r.CutTop(ui.GaugeRowHeight, 0), gauge, ui.Small)
	}
	for _, line := range hover.Lines {
		if r.H >= hoverLine.LineHeight()-1 {
			c.Paragraph(&r, c.Catalog.Words(line.Text), hoverLine.Coloured(toneColour[line.Tone]), 0)
		}
	}
}
