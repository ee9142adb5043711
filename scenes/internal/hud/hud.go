// Package hud is what lies over the world in play: vitals, hotbar, minimap, hover card and alerts.
package hud

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/text/catalog"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/scenes/internal/build"
	"hearthbond/scenes/internal/control"
	"hearthbond/scenes/internal/feed"
	"hearthbond/scenes/internal/format"
	"hearthbond/scenes/internal/itemview"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

const (
	hotbarSide  = 52
	hotbarGap   = 3
	hotbarWidth = entity.HotbarSlots*(hotbarSide+hotbarGap) - hotbarGap
	minimapSide = 182
)

// Deps is what the HUD shows.
type Deps struct {
	Player    local.Player
	Viewport  *local.Viewport
	In        *input.Controls
	Settings  *config.Settings
	Feed      *feed.Feed
	Builder   *build.Builder
	Placement *Placement
}

// State is what else the HUD must know for one frame.
type State struct {
	Seconds  float64
	JoinedAt float64
	Control  control.Status
	// MenuOpen is set while any screen is open, and Chatting if one of them is the chat.
	MenuOpen, Chatting bool
	// Bonding is set while the effect of a new bond plays.
	Bonding   bool
	Rejoining bool
}

// HUD lays out what lies over the world.
type HUD struct {
	deps   Deps
	state  State
	canvas ui.Canvas
}

// New returns a HUD.
func New(deps Deps) *HUD {
	return &HUD{deps: deps}
}

func (h *HUD) begin(state State) *ui.Canvas {
	h.state = state
	h.canvas.Use(h.deps.Player.View.Content)
	h.canvas.Reset(h.deps.Viewport.Size, h.deps.Settings.Player.Video.InterfaceScale)
	return &h.canvas
}

// Layout lays out what is always on screen in play. A menu hides it.
// The canvas is valid until the next layout.
func (h *HUD) Layout(state State) *ui.Canvas {
	c := h.begin(state)
	h.deps.Placement.layoutGround(c, h.deps.Viewport, state.Seconds)
	h.layoutFlashes()
	if h.state.MenuOpen && !state.Chatting {
		return c
	}
	area := c.Bounds().Inset(16, 14)
	bottom := area.CutBottom(hotbarSide, 10)
	h.layoutVitals(c, bottom.CutLeft(min(236, (bottom.W-hotbarWidth)/2-10), 0))
	h.layoutHotbar(c.Bounds().Centred(hotbarWidth, 0).X, bottom)
	above := area
	right, left := area.CutRight(minimapSide+14, 10), area.CutLeft(min(380, area.W*0.36), 10)
	h.layoutMinimap(right.CutTop(minimapSide, 8).Centred(minimapSide, minimapSide).Moved(7, 0))
	if h.deps.Settings.Player.Captions {
		h.layoutFading(right.CutBottom(100, 4), h.deps.Feed.Captions, 3, ui.Body.Sized(15).Aligned(ui.Right))
	}
	if h.deps.Builder.Placing() {
		right.CutBottom(104, 0) // the hammer's cards are wide
	}
	h.layoutBuffs(c, right)
	if boss := h.layoutBoss(c); h.deps.Placement.Shown {
		h.deps.Placement.layout(c, h.deps.In, above, &left)
	} else if !boss {
		h.layoutGoal(c, &left)
	}
	if state.Chatting {
		return c
	}
	left.CutBottom(min(110, left.H*0.3), 0)
	h.layoutFading(left.CutBottom(left.H*0.45, 10), h.deps.Feed.Chat, 12, ui.Body.Sized(16).Coloured(ui.Magic))
	h.layoutFading(left, h.deps.Feed.Toasts, 5, ui.Body)

	c.Layer()
	if h.deps.Builder.InHand() {
		h.deps.Builder.Layout(c, above)
	} else {
		h.layoutHeld(above.CutBottom(22, 0))
	}
	c.Layer()
	above.CutRight(right.W, 10) // the card must never hide the minimap or a countdown
	h.layoutHover(above.Inset(0, 40))
	c.Layer()
	h.layoutBanner(c.Bounds().Inset(c.Bounds().W*0.22, c.Bounds().H*0.12))
	return c
}

// toCanvas returns where a point of the ground is on the HUD.
func (h *HUD) toCanvas(at physics.Vec) physics.Vec {
	return h.canvas.Points(physics.V(h.deps.Viewport.Camera().ToScreen(at, h.deps.Viewport.Size)))
}

// canvasHeight returns how tall so many metres stand on the HUD.
func (h *HUD) canvasHeight(metres float64) physics.Vec {
	return h.canvas.Points(physics.V(0, metres*h.deps.Viewport.Camera().PixelsPerMetre))
}

func (h *HUD) layoutVitals(c *ui.Canvas, r ui.Rect) {
	motion := h.deps.Player.View.Motion
	staminaColour := ui.Gold
	if motion.Body.Winded {
		staminaColour = ui.Muted
	}
	HealthBar(c, h.deps.Player.View, r.CutTop(26, 1))
	c.Icon(r.CutLeft(26, 2), "ui/breath", ui.White)
	c.Gauge(r.Inset(0, 2), motion.Body.Stamina/max(motion.Ability.MaxStamina, 1), staminaColour)
}

// HealthBar draws the player's health.
func HealthBar(c *ui.Canvas, view *view.View, r ui.Rect) {
	now, maxHealth := view.Motion.Health, view.Self.MaxHealth
	c.Icon(r.CutLeft(26, 2), "ui/heart", ui.White)
	c.Gauge(r, now/max(maxHealth, 1), ui.Red)
	c.Label(r, format.Fraction(int(math.Ceil(now)), int(math.Ceil(maxHealth))), ui.Count.Aligned(ui.Centre))
}

func (h *HUD) layoutHotbar(x float64, row ui.Rect) {
	c, self := &h.canvas, &h.deps.Player.View.Self
	row.X = x
	for i, stack := range self.Pack[:entity.HotbarSlots] {
		slot := row.Cell(i, entity.HotbarSlots, hotbarSide, hotbarGap)
		c.Box(slot, ui.Card)
		if i == self.Hand && self.Sheathed {
			c.ColouredBox(slot.Inset(-2, -2), ui.FocusOutline, ui.White.Faded(0.35))
		} else if i == self.Hand {
			c.Box(slot.Inset(-2, -2), ui.FocusOutline)
		}
		itemview.Stack(c, h.deps.Player.Query(), slot, stack)
		if !h.deps.In.OnPad() {
			itemview.SlotNumber(c, slot, i)
		}
	}
}

// layoutHeld names what is in hand, and says how to use it where that is not plain.
func (h *HUD) layoutHeld(r ui.Rect) {
	hint := func(action config.Action, label string) {
		h.canvas.Hints(r.Moved(0, -6), ui.Hint{Glyph: h.deps.In.Glyph(h.canvas.Catalog, action), Label: label})
	}
	const duration = 2
	switch held := h.deps.Player.View.Self.Held(); {
	case h.deps.Player.Query().ReadyToRead(held):
		hint(config.TownPortal, h.canvas.Catalog.Say("$ui_open_door"))
	case interact.Edible(h.deps.Player.View.Content, held):
		hint(config.Attack, h.canvas.Catalog.Say("$ui_eat_item", text.Name(held)))
	case held != "" && h.state.Seconds < h.state.Control.SlotChosen+duration:
		h.canvas.Label(r, h.canvas.Catalog.ItemName(held), ui.Heading.Sized(18).Aligned(ui.Centre).Outlined())
	case len(h.deps.Player.View.Journal.Counts) == 0 && h.state.Seconds < h.state.JoinedAt+firstHintsSeconds:
		h.canvas.Hints(r.Moved(0, -6), firstHints(h.canvas.Catalog, h.deps.In)...)
	}
}

// firstHintsSeconds is how long a newcomer is shown the first buttons.
const firstHintsSeconds = 45

func firstHints(tr *catalog.Catalog, in *input.Controls) []ui.Hint {
	hints := []ui.Hint{
		{Glyph: in.Glyph(tr, config.Use), Label: tr.Say("$ui_use")},
		{Glyph: in.Glyph(tr, config.Inventory), Label: tr.Say("$ui_pack")},
		{Glyph: in.Glyph(tr, config.Menu), Label: tr.Say("$ui_menu")},
	}
	if in.OnPad() {
		return hints
	}
	walk := ui.Hint{Label: tr.Say("$ui_walk")}
	for _, action := range []config.Action{config.MoveUp, config.MoveLeft, config.MoveDown, config.MoveRight} {
		walk.Glyph.Names = append(walk.Glyph.Names, in.Glyph(tr, action).Names...)
	}
	return append([]ui.Hint{walk}, hints...)
}

func (h *HUD) layoutMinimap(r ui.Rect) {
	const metresAcross = 180
	at, markers := h.canvas.Pixels(r), format.Markers(h.canvas.Catalog, h.deps.Player.Query().Markers())
	h.canvas.Custom(func(dst *ebiten.Image) {
		h.deps.Viewport.Renderer.Minimap(dst, at, h.deps.Player.View, markers, metresAcross)
	})
}

func (h *HUD) layoutBuffs(c *ui.Canvas, column ui.Rect) {
	const height = 44
	buffs := h.deps.Player.Query().Buffs()
	if h.deps.Player.Query().Laden() {
		buffs = append(buffs, interact.Buff{Title: text.Say("$ui_laden"), Icon: string(c.Content.Game.LadenIcon)})
	}
	for _, buff := range buffs {
		if column.H < height {
			return
		}
		card := column.CutTop(height, 3)
		c.Box(card, ui.Card)
		card = card.Inset(8, 5)
		c.Icon(card.CutLeft(32, 6), buff.Icon, ui.White)
		if buff.Left > 0 {
			c.Label(card.CutBottom(16, 0), c.Catalog.Words(text.Duration(buff.Left)), ui.Heading.Sized(14).Coloured(ui.Magic))
		}
		c.Label(card, c.Catalog.Words(buff.Title), ui.Heading.Sized(15))
	}
}

func (h *HUD) layoutGoal(c *ui.Canvas, column *ui.Rect) {
	text, style := c.Catalog.Words(h.deps.Player.Query().Goal()), ui.Body.Sized(16)
	if text == "" {
		return
	}
	width := min(ui.Width(text, style), column.W-50)
	card := column.CutTop(ui.Height(text, width, style)+14, 8)
	card.W = width + 50
	c.Box(card, ui.Card)
	card = card.Inset(12, 7)
	c.Icon(card.CutLeft(18, 8).TopLeft(18, style.LineHeight()), "ui/diamond", ui.White)
	c.Paragraph(&card, text, style, 0)
}

func (h *HUD) layoutBoss(c *ui.Canvas) bool {
	boss, ok := h.deps.Player.Query().Boss()
	if ok {
		column := c.Bounds().Inset(c.Bounds().W*0.29, 14)
		c.Label(column.CutTop(30, 2), c.Catalog.Name(boss.Prefab), ui.Title.Sized(24).Coloured(ui.Cream).Aligned(ui.Centre).Outlined())
		c.Gauge(column.CutTop(22, 0), boss.Health, ui.Red)
	}
	return ok
}
