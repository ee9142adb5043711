package play

import (
	"fmt"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/render"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/hud"
	"hearthbond/scenes/internal/ui"
)

// Watcher is the scene of a recording: a player's picture and HUD, over a bar that moves through it.
type Watcher struct {
	scene  *Scene
	replay scenes.Replay

	// moment is the one that is wanted, in ticks from the start. The replay may still be on its way there.
	moment  float64
	arrived bool
	paused  bool
	speed   int // an index in speeds
	updated float64
	fault   error
	// barTop is where the picture ends, in pixels.
	barTop  int
	picture render.Pane
}

var speeds = []float64{0.1, 0.25, 0.5, 1, 2, 4, 8}

// NewWatcher returns the scene of a recording, and opens its bar.
func NewWatcher(deps Deps, replay scenes.Replay) *Watcher {
	w := &Watcher{scene: newScene(deps, replay), replay: replay, speed: slices.Index(speeds, 1)}
	w.scene.joinedAt = math.Inf(-1)
	deps.Screens.Push(watchBar{w})
	return w
}

// Ambience returns what decides the ambient sounds.
func (w *Watcher) Ambience() scenes.Ambience { return w.scene.Ambience(w.scene.now) }

// Update plays on. The scene keeps the recording's time, so a pause holds every effect still.
func (w *Watcher) Update(seconds float64) {
	const longestFrame = 0.25
	s, passed := w.scene, min(seconds-w.updated, longestFrame)*speeds[w.speed]
	if w.updated = seconds; w.playing() && w.arrived {
		w.moment = min(w.moment+passed*clock.TickRate, float64(w.replay.Length()))
		s.now += passed
	}
	w.arrived = w.replay.Seek(w.moment)
	if err := w.replay.TakeError(); err != nil {
		w.paused, w.fault = true, err
		dialog.ShowError(s.deps.Screens, err)
	}
	s.takeNews()
	s.listener.updateFootsteps(s.player.View, s.deps.Speaker)
	s.viewport.UpdateZoom(s.deps.In)
}

// Position returns how many seconds of the recording have been played, and whether it plays on.
func (w *Watcher) Position() (seconds float64, playing bool) {
	return w.moment / clock.TickRate, w.playing()
}

// Fault returns the last thing that was wrong with the recording, or nil.
func (w *Watcher) Fault() error { return w.fault }

func (w *Watcher) playing() bool { return !w.paused && w.moment < float64(w.replay.Length()) }

// Draw paints the world and the HUD above the bar, and then the bar.
func (w *Watcher) Draw(dst *ebiten.Image, bar *ui.Canvas) {
	s, area := w.scene, dst.Bounds()
	if w.barTop > 0 {
		area.Max.Y = min(area.Max.Y, w.barTop)
	}
	dst.Clear()
	state := hud.State{Seconds: s.now, JoinedAt: s.joinedAt}
	s.viewport.Size = area.Size()
	w.picture.Draw(dst, area, func(picture *ebiten.Image) {
		s.viewport.Renderer.World(picture, s.frame())
		s.hud.Layout(state).Draw(picture)
		s.hud.LayoutAlerts(state).Draw(picture)
	})
	bar.Draw(dst)
}

// watchBar is the controls of a Watcher.
type watchBar struct{ *Watcher }

func (b watchBar) Update(u *ui.Context) {
	const rowHeight, gap = 34, 8
	bounds := u.Bounds()
	bar := bounds.CutBottom(2*rowHeight+3*gap, 0)
	b.barTop = u.Pixels(bar).Min.Y
	u.Box(bar, ui.Card)
	bar = bar.Inset(2*gap, gap)
	b.layoutTimeline(u, bar.CutTop(rowHeight, gap))

	u.DefaultFocus()
	label := u.Catalog.Say("$watch_pause")
	if !b.playing() {
		label = u.Catalog.Say("$watch_play")
	}
	if u.Button(bar.CutLeft(110, gap), label) || u.In.Pressed(config.Dodge) {
		b.togglePause()
	}
	turn := u.Stepper(bar.CutLeft(190, gap), u.Catalog.Say("$watch_speed", text.Number(100*speeds[b.speed])))
	b.speed = min(max(b.speed+turn, 0), len(speeds)-1)
	b.layoutPlayers(u, bar.CutLeft(230, gap))
	quit := bar.CutRight(90, gap)
	if shown := b.scene.placement.Shown; u.Toggle(bar, u.Catalog.Say("$ui_overlay"), &shown).Pressed || u.In.Pressed(config.PlacementOverlay) {
		b.scene.placement.Toggle()
	}
	if u.In.Pressed(config.SavePlacement) && b.scene.placement.Shown {
		b.scene.savePlacement()
	}
	if u.Button(quit, u.Catalog.Say("$watch_quit")) || u.In.Pressed(config.Menu) {
		b.scene.deps.Leave()
	}
}

func (w *Watcher) togglePause() {
	if w.paused = w.playing(); w.moment >= float64(w.replay.Length()) {
		w.moment = 0
	}
}

// layoutTimeline seeks by the slider, by ten seconds with the shoulder buttons, and while paused by single ticks.
func (w *Watcher) layoutTimeline(u *ui.Context, row ui.Rect) {
	length, stride := float64(w.replay.Length()), float64(10*clock.Second)
	if w.paused {
		stride = 1
	}
	u.Label(row.CutRight(130, 0), u.Catalog.Say("$watch_tick", text.Verbatim(fmt.Sprint(w.replay.View().Tick))), ui.Small.Aligned(ui.Right))
	u.Glyph(row.CutLeft(34, 4), u.In.CommandGlyph(u.Catalog, input.PreviousTab))
	u.Glyph(row.CutLeft(34, 4), u.In.CommandGlyph(u.Catalog, input.NextTab))
	seconds := int(w.moment / clock.TickRate)
	w.moment = u.Slider(row, fmt.Sprintf("%d:%02d", seconds/60, seconds%60), w.moment, 0, max(length, 1), clock.TickRate)
	if u.Triggered(input.PreviousTab) {
		w.moment = max(math.Ceil(w.moment)-stride, 0)
	}
	if u.Triggered(input.NextTab) {
		w.moment = min(math.Floor(w.moment)+stride, length)
	}
}

func (w *Watcher) layoutPlayers(u *ui.Context, r ui.Rect) {
	v := w.replay.View()
	followed := slices.IndexFunc(v.Roster, func(p view.RosterEntry) bool { return p.ID == v.Self.ID })
	if followed < 0 {
		u.Stepper(r, u.Catalog.Say("$watch_nobody"))
		return
	}
	turn := u.Stepper(r, v.Roster[followed].Name)
	if u.Triggered(input.Next) {
		turn = 1
	}
	if turn != 0 {
		w.replay.Follow(v.Roster[(followed+turn+len(v.Roster))%len(v.Roster)].ID)
	}
}
