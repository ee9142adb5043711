package scenes

import (
	"slices"

	"hearthbond/config"
	"hearthbond/game/client/sight"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
)

var (
	hoverTitle = kit.Heading.Sized(19)
	hoverLine  = kit.Body.Sized(16)
	toneColour = map[sight.Tone]kit.Colour{sight.Plain: kit.Cream, sight.Good: kit.Good, sight.Bad: kit.Bad, sight.Magic: kit.Magic}
)

const (
	gaugeRow = 19
	hintRow  = 28
)

// layHover lays out the card about what the player faces.
func (p *play) layHover(s *Stage, room kit.Rect) {
	hover := p.hover
	// The card would hide the ghost, or spoil the bonding.
	if hover.Target == 0 || p.builder.placing() || p.saga.bonding(s.seconds) || p.keepsPace(hover.Target, s.seconds) {
		return
	}
	hints := hoverHints(s, hover)
	card := p.fitHover(s, hints, room)
	s.hud.Tinted(card.Inset(3, 3), kit.Flat, kit.Night.Faded(0.7)) // it may lie over other text
	s.hud.Box(card, kit.Card)
	fillHover(&s.hud, card.Inset(14, 10), hover, hints)
	if p.hands.using.Target == hover.Target && p.hands.usingTicks > wheelTicks/3 {
		bar := card.CutBottom(8, 0).Inset(10, 2)
		s.hud.Tinted(bar.TopLeft(bar.W*float64(p.hands.usingTicks)/wheelTicks, 3), kit.Flat, kit.Gold)
	}
}

// fitHover returns where the card stands so that it hides neither its subject
// nor the player: on the subject's far side, as narrow as it must be, or with
// no room there below them both.
func (p *play) fitHover(s *Stage, hints []kit.Hint, room kit.Rect) kit.Rect {
	const widest, narrowest, margins = 350, 250, 28
	hover := p.hover
	subject, gap := p.place(s, hover.At).Sub(p.upright(s, 0.6)), p.upright(s, 1.1).Y
	if outline, ok := p.sight().Outline(hover.Target); ok {
		overhang := 0.6
		if p.view.Actor(hover.Target) != nil {
			overhang = 1 // an animal is drawn longer than the ground that it covers
		}
		gap += p.upright(s, min(outline.Bounds().Max.X-hover.At.X, 2)*overhang).Y
	}
	side, free := 1.0, room.X+room.W-subject.X-gap-margins
	if hover.At.X < p.standing().X-0.3 {
		side, free = -1, subject.X-gap-room.X-margins
	}
	width, height := measureHover(hover, hints, min(max(free, narrowest), widest))
	card := kit.Around(subject, width+margins, min(height+20, room.H))
	if width <= free {
		return card.Moved(side*(gap+card.W/2), 0).Within(room)
	}
	card.Y = max(p.place(s, hover.At).Y, p.place(s, p.standing()).Y) + p.upright(s, 0.7).Y
	return card.Within(room)
}

// keepsPace reports whether an animal, cart or boat is moving or fighting with
// the player. Its card would otherwise be up for the whole journey or fight.
func (p *play) keepsPace(id core.ID, now float64) bool {
	const lull = 3
	fighting := p.feed.hurt.glow(now, lull) > 0 || p.hands.nextSwing > 0 && now < p.hands.nextSwing+lull
	self, other := p.view.Actor(p.view.Self.ID), p.view.Actor(id)
	if self == nil || other == nil || other.Act == core.Downed || !fighting && (self.Speed < 1 || id == p.picked) {
		return false
	}
	return fighting && len(p.hover.Offers) == 0 || id == self.Mount || other.Driver == self.ID || other.Keeper == self.ID && other.Care.Following
}

func hoverHints(s *Stage, hover sight.Hover) (hints []kit.Hint) {
	for _, offer := range hover.Offers {
		switch offer.Press {
		case sight.OnUse:
			hints = append(hints, kit.Hint{Glyph: s.controls.Glyph(config.Use), Label: offer.Label})
		case sight.OnAltUse:
			hints = append(hints, kit.Hint{Glyph: s.controls.Glyph(config.AltUse), Label: offer.Label})
		}
	}
	if slices.ContainsFunc(hover.Offers, func(o sight.Offer) bool { return o.Press == sight.OnWheel }) {
		hints = append(hints, kit.Hint{Glyph: s.controls.Glyph(config.Use), Label: say("$ui_hold_for_more")})
	}
	return hints
}

func measureHover(hover sight.Hover, hints []kit.Hint, widest float64) (width, height float64) {
	const forGauges = 220
	width = kit.Width(hover.Title, hoverTitle)
	for _, line := range hover.Lines {
		width = max(width, kit.Width(line.Text, hoverLine))
	}
	if len(hover.Gauges) > 0 {
		width = max(width, forGauges)
	}
	width = min(width, widest)
	for _, hint := range hints { // a hint cannot wrap
		width = max(width, hint.Width())
	}
	height = kit.Height(hover.Title, width, hoverTitle) + float64(len(hover.Gauges))*gaugeRow + float64(len(hints))*hintRow
	for _, line := range hover.Lines {
		height += kit.Height(line.Text, width, hoverLine)
	}
	return width, height
}

func fillHover(c *kit.Canvas, r kit.Rect, hover sight.Hover, hints []kit.Hint) {
	colour := kit.Cream
	if !hover.InReach {
		colour = kit.Muted.Faded(0.7)
	}
	for _, hint := range slices.Backward(hints) {
		c.Hint(r.CutBottom(hintRow, 0).Moved(0, 2), hint, colour)
	}
	c.Paragraph(&r, hover.Title, hoverTitle.In(kit.Gold), 0)
	for _, gauge := range hover.Gauges {
		layCareGauge(c, r.CutTop(gaugeRow, 0), gauge.Label, gauge.Value)
	}
	for _, line := range hover.Lines {
		if r.H >= hoverLine.Leading()-1 {
			c.Paragraph(&r, line.Text, hoverLine.In(toneColour[line.Tone]), 0)
		}
	}
}

func layCareGauge(c *kit.Canvas, r kit.Rect, label string, share float64) {
	c.Label(r.CutLeft(104, 4), label, kit.Small.Sized(14))
	c.Gauge(r.Centred(r.W, 14), share, kit.Good)
}
