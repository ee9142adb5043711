// Package hud is what lies over the world in play: vitals, hotbar, minimap, hover card and alerts.
package hud

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/entity"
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
	Bonding            bool
	Rejoining, PadLost bool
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
	h.canvas.Use(h.deps.Player.View.Content, h.deps.Player.Catalog())
	h.canvas.Reset(h.deps.Viewport.Size, h.deps.Viewport.InterfaceZoom(h.deps.Settings.Player.Video.InterfaceScale))
	return &h.canvas
}

// Layout lays out what is always on screen in play. A menu hides it.
// The canvas is valid until the next layout.
func (h *HUD) Layout(state State) *ui.Canvas {
	c := h.begin(state)
	h.deps.Placement.layoutGround(c, h.deps.Viewport, state.Seconds)
	h.layoutDrain()
	h.layoutFlashes()
	if h.state.MenuOpen && !state.Chatting {
		return c
	}
	area := c.Bounds().Inset(16, 14)
	bottom := area.CutBottom(hotbarSide, 10)
	h.layoutOwner(c, bottom.TopLeft(180, 20).Moved(2, -21))
	h.layoutVitals(c, bottom.CutLeft(min(236, (bottom.W-hotbarWidth)/2-10), 0))
	h.layoutHotbar(c.Bounds().Centred(hotbarWidth, 0).X, bottom)
	above := area
	right, left := area.CutRight(minimapSide+14, 10), area.CutLeft(min(380, area.W*0.36), 10)
	h.layoutMinimap(right.CutTop(minimapSide, 8).Centred(minimapSide, minimapSide).Moved(7, 0))
	h.layoutWhereabouts(c, &right)
	if h.deps.Settings.Player.Captions {
		h.layoutCaptions(c, &right)
	}
	if h.deps.Builder.Placing() {
		right.CutBottom(104, 0) // the hammer's cards are wide
	}
	h.layoutBuffs(c, right)
	if champion := h.layoutChampion(c); h.deps.Placement.Shown {
		h.deps.Placement.layout(c, h.deps.In, above, &left)
	} else if raid := h.layoutRaid(c, &left); !raid && !champion {
		h.layoutGoal(c, &left)
	}
	if state.Chatting {
		return c
	}
	if !h.deps.Placement.Shown {
		h.layoutFriends(c, &left)
	}
	h.layoutPings(c, c.Bounds().Inset(c.Bounds().W*0.19, c.Bounds().H*0.17))
	left.CutBottom(min(110, left.H*0.3), 0)
	h.layoutFading(left.CutBottom(left.H*0.45, 10), h.deps.Feed.Chat, 12, ui.Body.Sized(16).Coloured(ui.Magic))
	h.layoutFading(left, h.deps.Feed.Toasts, 5, ui.Body)

	c.Layer()
	if h.deps.Player.View.Self.Fall.Fallen() {
		h.layoutFall(c, above)
		return c
	}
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

// layoutOwner says whose pane this is, in split screen.
func (h *HUD) layoutOwner(c *ui.Canvas, r ui.Rect) {
	if self := h.deps.Player.View.Actor(h.deps.Player.View.Self.ID); self != nil && h.deps.Viewport.InPane() {
		c.Label(r, self.Name, ui.Heading.Sized(17).Coloured(ui.Gold).Outlined())
	}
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
		itemview.InUse(c, h.deps.Player.Query(), slot, i)
		if !h.deps.In.OnPad() {
			itemview.SlotNumber(c, slot, i)
		}
	}
}

func (h *HUD) layoutMinimap(r ui.Rect) {
	const metresAcross = 180
	at, markers := h.canvas.Pixels(r), format.Markers(h.canvas.Catalog, h.deps.Player.Query().Markers())
	h.canvas.Custom(func(dst *ebiten.Image) {
		h.deps.Viewport.Renderer.Minimap(dst, at, h.deps.Player.View, markers, metresAcross)
	})
}

// layoutWhereabouts tells the time, and names the floor that the player is on if they are below ground.
func (h *HUD) layoutWhereabouts(c *ui.Canvas, column *ui.Rect) {
	line := func(words string, style ui.Style) {
		card := column.CutTop(26, 3)
		c.Box(card, ui.Card)
		c.Label(card.Inset(8, 0), words, style.Aligned(ui.Centre))
	}
	line(format.DayAndHour(c.Catalog, h.deps.Player.View.Time), ui.Body.Sized(16))
	if floor := h.deps.Player.Query().Whereabouts(h.deps.Player.Position()); !floor.Empty() {
		line(c.Catalog.Words(floor), ui.Heading.Sized(16).Coloured(ui.Gold))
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
