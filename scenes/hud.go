package scenes

import (
	"math"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/client/sight"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/scenes/internal/kit"
)

const (
	hotbarSide  = 52
	hotbarGap   = 3
	hotbarWidth = core.HotbarSlots*(hotbarSide+hotbarGap) - hotbarGap
	minimapSide = 182
)

// layHUD lays out what is always on screen in play. A menu hides it.
func (p *play) layHUD(s *Stage) {
	c := &s.hud
	c.Reset(s.size, s.settings.Player.Video.InterfaceScale)
	p.placement.mark(s)
	p.layFlashes(s)
	_, chatting := find[*chat](s)
	if s.top() != nil && !chatting {
		return
	}
	room := c.Bounds().Inset(16, 14)
	bottom := room.CutBottom(hotbarSide, 10)
	p.layVitals(c, bottom.CutLeft(min(236, (bottom.W-hotbarWidth)/2-10), 0))
	p.layHotbar(s, c.Bounds().Centred(hotbarWidth, 0).X, bottom)
	above := room
	right, left := room.CutRight(minimapSide+14, 10), room.CutLeft(min(380, room.W*0.36), 10)
	p.layMinimap(s, right.CutTop(minimapSide, 8).Centred(minimapSide, minimapSide).Moved(7, 0))
	if s.settings.Player.Captions {
		layFading(s, right.CutBottom(100, 4), p.feed.captions, 3, kit.Body.Sized(15).At(kit.Right))
	}
	if p.builder.placing() {
		right.CutBottom(104, 0) // the hammer's cards are wide
	}
	p.layBuffs(c, right)
	if boss := p.layBoss(c); p.placement.shown {
		p.placement.lay(s, above, &left)
	} else if !boss {
		p.layGuidance(c, &left)
	}
	if chatting {
		return
	}
	left.CutBottom(min(110, left.H*0.3), 0)
	layFading(s, left.CutBottom(left.H*0.45, 10), p.feed.talk, 12, kit.Body.Sized(16).In(kit.Magic))
	layFading(s, left, p.feed.asides, 5, kit.Body)

	c.Layer()
	if p.builder.inHand {
		p.builder.lay(s, above)
	} else {
		p.layHeld(s, above.CutBottom(22, 0))
	}
	c.Layer()
	above.CutRight(right.W, 10) // the card must never hide the minimap or a countdown
	p.layHover(s, above.Inset(0, 40))
	c.Layer()
	p.layHerald(s, c.Bounds().Inset(c.Bounds().W*0.22, c.Bounds().H*0.12))
}

// place returns where a point of the ground is on the HUD.
func (p *play) place(s *Stage, at physics.Vec) physics.Vec {
	return s.hud.Points(physics.V(p.camera(s).ToScreen(at, s.size)))
}

// upright returns how tall so many metres stand on the HUD.
func (p *play) upright(s *Stage, metres float64) physics.Vec {
	return s.hud.Points(physics.V(0, metres*p.camera(s).PixelsPerMetre))
}

func (p *play) layVitals(c *kit.Canvas, r kit.Rect) {
	motion := p.view.Motion
	breath := kit.Gold
	if motion.Body.Winded {
		breath = kit.Muted
	}
	p.layHealth(c, r.CutTop(26, 1))
	c.Icon(r.CutLeft(26, 2), "ui/breath", kit.White)
	c.Gauge(r.Inset(0, 2), motion.Body.Stamina/max(motion.Ability.MaxStamina, 1), breath)
}

func (p *play) layHealth(c *kit.Canvas, r kit.Rect) {
	now, most := p.view.Motion.Health, p.view.Self.MaxHealth
	c.Icon(r.CutLeft(26, 2), "ui/heart", kit.White)
	c.Gauge(r, now/max(most, 1), kit.Blood)
	c.Label(r, outOf(int(math.Ceil(now)), int(math.Ceil(most))), countText.At(kit.Centre))
}

func (p *play) layHotbar(s *Stage, x float64, row kit.Rect) {
	c, self := &s.hud, &p.view.Self
	row.X = x
	for i, stack := range self.Pack[:core.HotbarSlots] {
		slot := row.Cell(i, core.HotbarSlots, hotbarSide, hotbarGap)
		c.Box(slot, kit.Card)
		if i == self.Hand && self.Sheathed {
			c.Tinted(slot.Inset(-2, -2), kit.Ring, kit.White.Faded(0.35))
		} else if i == self.Hand {
			c.Box(slot.Inset(-2, -2), kit.Ring)
		}
		p.layStack(c, slot, stack)
		if !s.controls.OnPad() {
			laySlotNumber(c, slot, i)
		}
	}
}

func laySlotNumber(c *kit.Canvas, slot kit.Rect, index int) {
	c.Label(slot.Inset(6, 4).TopLeft(12, 14), strconv.Itoa(index+1), kit.Small.Sized(12).Outlined())
}

// layHeld names what is in hand, and says how to use it where that is not plain.
func (p *play) layHeld(s *Stage, r kit.Rect) {
	hint := func(action config.Action, label string) {
		s.hud.Hints(r.Moved(0, -6), kit.Hint{Glyph: s.controls.Glyph(action), Label: label})
	}
	const lasts = 2
	switch held := p.view.Self.Held(); {
	case held == content.Tome && !p.sight().TomeRests():
		hint(config.TownPortal, say("$ui_open_door"))
	case sight.Edible(held):
		hint(config.Attack, say("$ui_eat_item", content.Name(held)))
	case held != "" && s.seconds < p.hands.slotChosen+lasts:
		s.hud.Label(r, content.Name(held), kit.Heading.Sized(18).At(kit.Centre).Outlined())
	case p.view.Journal.Feats == 0 && s.seconds < p.arrivedAt+welcomeLasts:
		s.hud.Hints(r.Moved(0, -6), welcome(&s.controls)...)
	}
}

// welcomeLasts is how long a newcomer is shown the first buttons, in seconds.
const welcomeLasts = 45

func welcome(in *input.Controls) []kit.Hint {
	hints := []kit.Hint{
		{Glyph: in.Glyph(config.Use), Label: say("$ui_use")},
		{Glyph: in.Glyph(config.Inventory), Label: say("$ui_pack")},
		{Glyph: in.Glyph(config.Menu), Label: say("$ui_menu")},
	}
	if in.OnPad() {
		return hints
	}
	walk := kit.Hint{Label: say("$ui_walk")}
	for _, way := range []config.Action{config.MoveUp, config.MoveLeft, config.MoveDown, config.MoveRight} {
		walk.Glyph.Names = append(walk.Glyph.Names, in.Glyph(way).Names...)
	}
	return append([]kit.Hint{walk}, hints...)
}

func (p *play) layMinimap(s *Stage, r kit.Rect) {
	const metresAcross = 180
	at, markers := s.hud.Pixels(r), p.sight().Markers()
	s.hud.Paint(func(dst *ebiten.Image) { s.renderer.Minimap(dst, at, p.view, markers, metresAcross) })
}

func (p *play) layBuffs(c *kit.Canvas, column kit.Rect) {
	const height = 44
	buffs := p.sight().Buffs()
	if p.sight().Laden() {
		buffs = append(buffs, sight.Buff{Title: say("$ui_laden"), Icon: "icon/CopperOre"})
	}
	for _, buff := range buffs {
		if column.H < height {
			return
		}
		card := column.CutTop(height, 3)
		c.Box(card, kit.Card)
		card = card.Inset(8, 5)
		c.Icon(card.CutLeft(32, 6), buff.Icon, kit.White)
		if buff.Left > 0 {
			c.Label(card.CutBottom(16, 0), core.Countdown(buff.Left), kit.Heading.Sized(14).In(kit.Magic))
		}
		c.Label(card, buff.Title, kit.Heading.Sized(15))
	}
}

func (p *play) layGuidance(c *kit.Canvas, column *kit.Rect) {
	text, style := p.sight().Guidance(), kit.Body.Sized(16)
	if text == "" {
		return
	}
	width := min(kit.Width(text, style), column.W-50)
	card := column.CutTop(kit.Height(text, width, style)+14, 8)
	card.W = width + 50
	c.Box(card, kit.Card)
	card = card.Inset(12, 7)
	c.Icon(card.CutLeft(18, 8).TopLeft(18, style.Leading()), "ui/diamond", kit.White)
	c.Paragraph(&card, text, style, 0)
}

func (p *play) layBoss(c *kit.Canvas) bool {
	boss, ok := p.sight().Boss()
	if ok {
		column := c.Bounds().Inset(c.Bounds().W*0.29, 14)
		c.Label(column.CutTop(30, 2), content.Name(boss.Prefab), kit.Title.Sized(24).In(kit.Cream).At(kit.Centre).Outlined())
		c.Gauge(column.CutTop(22, 0), boss.Health, kit.Blood)
	}
	return ok
}
