package hud

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/input"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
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
	bed     entity.ID // the one that was claimed when the host was last asked
}

// NewPlacement returns the overlay, hidden.
func NewPlacement(player local.Player) *Placement { return &Placement{player: player} }

// Toggle shows or hides the overlay.
func (p *Placement) Toggle() {
	if p.Shown = !p.Shown; p.Shown {
		p.requestTrace()
	}
}

func (p *Placement) requestTrace() {
	p.bed = p.player.View.Self.Bed
	p.player.Do(intent.AskTrace{})
}

// Update keeps the host's answer, and asks again after a door, a refusal or a
// change of bed.
func (p *Placement) Update(news client.News) {
	if news.Trace != nil {
		p.overlay.SetHostTrace(p.player.View.Content, news.Trace)
	}
	tried := slices.ContainsFunc(news.Cues, func(c cue.Cue) bool { return c.Kind == cue.DoorOpen || c.Kind == cue.Deny })
	if p.Shown && (tried || p.bed != p.player.View.Self.Bed) {
		p.requestTrace()
	}
}

// Scenario returns the case that is shown, as a scenario file.
func (p *Placement) Scenario() string { return p.overlay.Scenario(p.player.View.Content) }

// layoutGround brings the search up to date, and has it drawn on the ground.
func (p *Placement) layoutGround(c *ui.Canvas, viewport *local.Viewport, seconds float64) {
	if p.Shown {
		p.overlay.Update(p.player.View, p.player.Query(), p.player.Rules().Portal, seconds)
		c.Custom(func(dst *ebiten.Image) { p.overlay.Draw(p.player.View.Content, dst, viewport.Camera()) })
	}
}

// layout lays out the legend and the pictures. The legend takes the top of the
// HUD's left column.
func (p *Placement) layout(c *ui.Canvas, in *input.Controls, area ui.Rect, left *ui.Rect) {
	save := c.ActionHint(in, config.SavePlacement, text.Say("$place_save"))
	left.CutTop(p.overlay.Layout(c, area, save), 0)
}
