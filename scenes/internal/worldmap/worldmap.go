// Package worldmap is the map screen, with its pins.
package worldmap

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/format"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// Screen is the map screen.
type Screen struct {
	player   local.Player
	renderer *render.Renderer

	centre    physics.Vec
	zoom      float64     // points to the metre
	dragWorld physics.Vec // the place that the mouse took hold of
	dragStart physics.Vec // and where the mouse was then
	holding   bool
	dragged   bool
}

// New returns the map, centred on the player.
func New(player local.Player, renderer *render.Renderer) *Screen {
	return &Screen{player: player, renderer: renderer, centre: player.View.Motion.Body.At, zoom: 1.6}
}

// CentredOn returns the screen, looking closely at a place.
func (s *Screen) CentredOn(at physics.Vec) *Screen {
	s.centre, s.zoom = at, 2*s.zoom
	return s
}

// Update implements [ui.Screen].
func (s *Screen) Update(u *ui.Context) {
	u.Dim(0.5)
	frame := u.Bounds().Inset(24, 14)
	frame.CutBottom(32, 0)
	u.Box(frame, ui.Panel)
	area := frame.Inset(18, 18)
	head := area.CutTop(40, 4).Inset(14, 0)
	if u.CloseButton(head.CutRight(30, 0).Centred(30, 30)) || u.In.Pressed(config.Map) {
		u.Screens.Pop()
	}
	u.Label(head.CutRight(260, 20).Moved(-14, 0), format.DayAndHour(u.Catalog, s.player.View.Time), ui.Body.Coloured(ui.Muted).Aligned(ui.Right))
	u.Label(head, s.player.View.WorldName, ui.Title.Sized(24))

	cursor := area.Centre()
	if u.ByPointer() && area.Contains(u.Pointer()) {
		cursor = u.Pointer()
	}
	clicked := s.panAndZoom(u, area, cursor)
	if u.Triggered(input.Transfer) {
		s.centre = s.player.View.Motion.Body.At
	}
	s.editPins(u, s.centre.Add(cursor.Sub(area.Centre()).Scale(1/s.zoom)), clicked)

	at, markers := u.Pixels(area), format.Markers(u.Catalog, s.player.Query().Markers())
	camera := render.Camera{Centre: s.centre, PixelsPerMetre: s.zoom * u.Scale()}
	u.Custom(func(dst *ebiten.Image) { s.renderer.Map(dst, at, s.player.View, markers, camera) })
	if !u.ByPointer() && s.centre != s.player.View.Motion.Body.At {
		u.Icon(ui.Around(cursor, 34, 34), "ui/sights", ui.White)
	}
	s.layoutFooter(u)
}

// panAndZoom pans and zooms, and reports a click that was no drag.
func (s *Screen) panAndZoom(u *ui.Context, area ui.Rect, cursor physics.Vec) (clicked bool) {
	const pointsPerTick, zoomFactor, farthest, closest, dragThreshold = 9, 1.25, 0.28, 6, 5
	mouse, fromMiddle := u.In.Mouse(), cursor.Sub(area.Centre())
	steps := mouse.WheelSteps
	if u.Triggered(input.NextTab) {
		steps++
	}
	if u.Triggered(input.PreviousTab) {
		steps--
	}
	under := s.centre.Add(fromMiddle.Scale(1 / s.zoom))
	if steps != 0 {
		s.zoom = min(max(s.zoom*math.Pow(zoomFactor, float64(steps)), farthest), closest)
		s.centre = under.Sub(fromMiddle.Scale(1 / s.zoom))
	}
	switch {
	case mouse.Clicked && area.Contains(u.Pointer()):
		s.dragWorld, s.dragStart, s.holding, s.dragged = under, u.Pointer(), true, false
	case s.holding && mouse.Down:
		s.dragged = s.dragged || u.Pointer().Dist(s.dragStart) > dragThreshold
		s.centre = s.dragWorld.Sub(u.Pointer().Sub(area.Centre()).Scale(1 / s.zoom))
	case s.holding:
		s.holding, clicked = false, !s.dragged
	}
	s.centre = s.centre.Add(u.In.HeldDirection().Scale(pointsPerTick / s.zoom))
	s.centre = terrain.LayerOf(s.player.View.Motion.Body.At).Bounds().Clamp(s.centre)
	return clicked
}

func (s *Screen) editPins(u *ui.Context, at physics.Vec, clicked bool) {
	const nearPoints = 24
	if (clicked || u.Triggered(input.Confirm)) && terrain.Inside(at) {
		u.Screens.Push(dialog.NewPrompt(u.Catalog.Say("$ui_pin"), "", text.MaxName, func(text string) { s.player.Do(intent.Pin{At: at, Text: text}) }))
	}
	if !u.Triggered(input.Discard) && !u.In.Mouse().RightClicked {
		return
	}
	if pin, ok := s.player.Query().PinNear(at, nearPoints/s.zoom); ok {
		s.player.Do(intent.Pin{At: pin.At, Remove: true})
	}
}

func (s *Screen) layoutFooter(u *ui.Context) {
	pin, unpin := u.CommandHint(input.Confirm, u.Catalog.Say("$ui_pin")), u.CommandHint(input.Discard, u.Catalog.Say("$ui_unpin"))
	if u.ByPointer() {
		pin.Glyph, unpin.Glyph = input.KeyGlyph(u.Catalog, config.MouseLeft), input.KeyGlyph(u.Catalog, config.MouseRight)
	}
	u.Footer(pin, unpin, u.CommandHint(input.PreviousTab, u.Catalog.Say("$ui_zoom_out")), u.CommandHint(input.NextTab, u.Catalog.Say("$ui_zoom_in")),
		u.CommandHint(input.Transfer, u.Catalog.Say("$ui_find_me")), u.CommandHint(input.Back, u.Catalog.Say("$ui_back")))
}
