package hud

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/overlay"
	"hearthbond/scenes/internal/ui"
)

// Placement is the overlay that shows where a door would open, and why the
// last one did.
type Placement struct {
	Shown bool

	player  local.Player
	overlay overlay.Overlay
	bed     core.ID // the one that was claimed when the host was last asked
}

// NewPlacement returns the overlay, hidden.
func NewPlacement(player local.Player) *Placement { return &Placement{player: player} }

// Toggle shows or hides the overlay.
func (o *Placement) Toggle() {
	if o.Shown = !o.Shown; o.Shown {
		o.ask()
	}
}

func (o *Placement) ask() {
	o.bed = o.player.View.Self.Bed
	o.player.Do(core.AskTrace{})
}

// Update keeps the host's answer, and asks again after a door, a refusal or a
// change of bed.
func (o *Placement) Update(news client.News) {
	if news.Trace != nil {
		o.overlay.Tell(news.Trace)
	}
	tried := slices.ContainsFunc(news.Cues, func(c core.Cue) bool { return c.Kind == core.CueDoorOpen || c.Kind == core.CueDeny })
	if o.Shown && (tried || o.bed != o.player.View.Self.Bed) {
		o.ask()
	}
}

// Scenario returns the case that is shown, as a scenario file.
func (o *Placement) Scenario() string { return o.overlay.Scenario() }

// mark brings the search up to date, and has it drawn on the ground.
func (o *Placement) mark(c *ui.Canvas, viewport *local.Viewport, seconds float64) {
	if p := o.player; o.Shown {
		o.overlay.Follow(p.View, p.Sight().Case, p.Rules().Portal, seconds)
		c.Paint(func(dst *ebiten.Image) { o.overlay.Draw(dst, viewport.Camera()) })
	}
}

// layout lays out the legend and the pictures. The legend takes the top of the
// HUD's left column.
func (o *Placement) layout(c *ui.Canvas, in *input.Controls, room ui.Rect, left *ui.Rect) {
	save := ui.Hint{Glyph: in.Glyph(config.SavePlacement), Label: content.Say("$place_save")}
	left.CutTop(o.overlay.Lay(c, room, save), 0)
}
