package scenes

import (
	"math"
	"slices"

	"hearthbond/game/client"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
)

// layAlerts lays out what must be seen even over a menu: refusals, and a lost link.
func (p *play) layAlerts(s *Stage) {
	const lasts = 4.5
	c := &s.hud
	c.Reset(s.size, s.settings.Player.Video.InterfaceScale)
	column := c.Bounds().Inset(0, 10)
	if s.top() == nil {
		column.CutTop(column.H*0.23, 0)
	}
	if s.top() == nil && len(p.feed.heralds.fresh(s.seconds, heraldLasts, 1)) > 0 {
		column.CutTop(40, 0)
	}
	if p.conn.State() == client.Rejoining {
		layAlert(c, &column, say("$ui_rejoining"), 1)
	}
	if !s.calm() {
		column.X += 7 * p.feed.denied.glow(s.seconds, 0.35) * math.Sin((s.seconds-p.feed.denied.at)*45)
	}
	for _, m := range p.feed.refusals.fresh(s.seconds, lasts, 3) {
		layAlert(c, &column, m.text, m.strength(s.seconds, lasts))
	}
}

func layAlert(c *kit.Canvas, column *kit.Rect, text string, strength float64) {
	style := kit.Body.Sized(18).In(kit.Cream.Faded(strength))
	width := min(kit.Width(text, style), column.W*0.45)
	height := min(kit.Height(text, width, style), 3*style.Leading()) + 14
	card := column.CutTop(height, 4).Centred(width+58, height)
	c.Tinted(card, kit.Card, kit.White.Faded(strength))
	card = card.Inset(12, 7)
	c.Icon(card.CutLeft(24, 8), "ui/blocked", kit.White.Faded(strength))
	c.Paragraph(&card, text, style, 0)
}

// layFlashes reddens the screen's edges for a refusal or a wound.
func (p *play) layFlashes(s *Stage) {
	c := &s.hud
	denied := p.feed.denied.glow(s.seconds, 0.9)
	red := max(0.45*denied*denied, 0.6*p.feed.hurt.glow(s.seconds, 0.5))
	if s.settings.Player.ReduceFlashing {
		red /= 4
	}
	if red > 0 {
		c.Tinted(c.Bounds(), kit.Edges, kit.Blood.Faded(red))
	}
	if denied > 0 {
		overhead := p.place(s, p.standing()).Sub(p.upright(s, 2.3+0.3*(1-denied)))
		c.Icon(kit.Around(overhead, 30, 30), "ui/blocked", kit.White.Faded(2*denied))
	}
}

// heraldLasts is in seconds.
const heraldLasts = 6

func (p *play) layHerald(s *Stage, column kit.Rect) {
	c := &s.hud
	for _, m := range p.feed.heralds.fresh(s.seconds, heraldLasts, 2) {
		strength := m.strength(s.seconds, heraldLasts)
		style := kit.Title.Sized(26).In(kit.Gold.Faded(strength)).At(kit.Centre).Outlined()
		room := column.CutTop(min(kit.Height(m.text, column.W, style), 2*style.Leading()), 2)
		c.Tinted(room.Inset(-40, -34), kit.Haze, kit.Night.Faded(0.55*strength))
		c.Paragraph(&room, m.text, style, 0)
		c.Rule(column.CutTop(16, 4), kit.White.Faded(strength))
	}
}

// layFading stacks the newest messages of a board from the bottom of room up,
// for as long as they last and as far as they fit.
func layFading(s *Stage, room kit.Rect, b board, lasts float64, style kit.Style) {
	const margin = 10
	for _, m := range slices.Backward(b.fresh(s.seconds, lasts, 5)) {
		width := min(kit.Width(m.text, style), room.W-2*margin)
		height := kit.Height(m.text, width, style) + 4
		if height > room.H {
			return
		}
		strip, strength := room.CutBottom(height, 2), m.strength(s.seconds, lasts)
		strip.X, strip.W = strip.X+(strip.W-width-2*margin)*float64(style.Align), width+2*margin
		s.hud.Tinted(strip, kit.Flat, kit.Night.Faded(0.6*strength))
		strip = strip.Inset(margin, 2)
		s.hud.Paragraph(&strip, m.text, style.In(style.Colour.Faded(strength)), 0)
	}
}

// refuse says why a press did nothing, as the host would.
func (s *Stage) refuse(why string) {
	deny := core.Cue{Kind: core.CueDeny, At: s.play.view.Motion.Body.At}
	s.play.feed.refusals.post(why, s.seconds)
	s.play.showCue(s, deny)
	s.speaker.Cue(deny)
}
