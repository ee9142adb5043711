// Package worldmap is the map screen, with its pins.
package worldmap

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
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

	centre  physics.Vec
	zoom    float64     // points to the metre
	grip    physics.Vec // the place that the mouse took hold of
	grabbed physics.Vec // and where the mouse was then
	holding bool
	dragged bool
}

// New returns the map, centred on the player.
func New(player local.Player, renderer *render.Renderer) *Screen {
	return &Screen{player: player, renderer: renderer, centre: player.View.Motion.Body.At, zoom: 1.6}
}

// Update implements [ui.Screen].
func (m *Screen) Update(u *ui.Context) {
	u.Dim(0.5)
	frame := u.Bounds().Inset(24, 14)
	frame.CutBottom(32, 0)
	u.Box(frame, ui.Panel)
	paper := frame.Inset(18, 18)
	head := paper.CutTop(40, 4).Inset(14, 0)
	if u.Closer(head.CutRight(30, 0).Centred(30, 30)) || u.In.Pressed(config.Map) {
		u.Screens.Pop()
	}
	u.Label(head.CutRight(260, 20).Moved(-14, 0), format.DayAndHour(m.player.View.Time), ui.Body.In(ui.Muted).At(ui.Right))
	u.Label(head, m.player.View.WorldName, ui.Title.Sized(24))

	cursor := paper.Middle()
	if u.ByPointer() && paper.Has(u.Pointer()) {
		cursor = u.Pointer()
	}
	clicked := m.steer(u, paper, cursor)
	if u.Asked(input.Transfer) {
		m.centre = m.player.View.Motion.Body.At
	}
	m.pin(u, m.centre.Add(cursor.Sub(paper.Middle()).Scale(1/m.zoom)), clicked)

	at, markers := u.Pixels(paper), m.player.Sight().Markers()
	camera := render.Camera{Centre: m.centre, PixelsPerMetre: m.zoom * u.Scale()}
	u.Paint(func(dst *ebiten.Image) { m.renderer.Map(dst, at, m.player.View, markers, camera) })
	if !u.ByPointer() && m.centre != m.player.View.Motion.Body.At {
		u.Icon(ui.Around(cursor, 34, 34), "ui/sights", ui.White)
	}
	m.layoutFooter(u)
}

// steer pans and zooms, and reports a click that was no drag.
func (m *Screen) steer(u *ui.Context, paper ui.Rect, cursor physics.Vec) (clicked bool) {
	const pointsPerTick, notch, farthest, closest, slack = 9, 1.25, 0.28, 6, 5
	mouse, fromMiddle := u.In.Mouse(), cursor.Sub(paper.Middle())
	notches := mouse.Notches
	if u.Asked(input.NextTab) {
		notches++
	}
	if u.Asked(input.PreviousTab) {
		notches--
	}
	under := m.centre.Add(fromMiddle.Scale(1 / m.zoom))
	if notches != 0 {
		m.zoom = min(max(m.zoom*math.Pow(notch, float64(notches)), farthest), closest)
		m.centre = under.Sub(fromMiddle.Scale(1 / m.zoom))
	}
	switch {
	case mouse.Clicked && paper.Has(u.Pointer()):
		m.grip, m.grabbed, m.holding, m.dragged = under, u.Pointer(), true, false
	case m.holding && mouse.Down:
		m.dragged = m.dragged || u.Pointer().Dist(m.grabbed) > slack
		m.centre = m.grip.Sub(u.Pointer().Sub(paper.Middle()).Scale(1 / m.zoom))
	case m.holding:
		m.holding, clicked = false, !m.dragged
	}
	m.centre = m.centre.Add(u.In.Lean().Scale(pointsPerTick / m.zoom))
	m.centre = physics.V(min(max(m.centre.X, -core.Extent), core.Extent), min(max(m.centre.Y, -core.Extent), core.Extent))
	return clicked
}

func (m *Screen) pin(u *ui.Context, at physics.Vec, clicked bool) {
	const nearPoints = 24
	if (clicked || u.Asked(input.Confirm)) && core.Bounds().Contains(at) {
		u.Screens.Push(dialog.NewPrompt(content.Say("$ui_pin"), "", core.MaxName, func(text string) { m.player.Do(core.Pin{At: at, Text: text}) }))
	}
	if !u.Asked(input.Discard) && !u.In.Mouse().RightClicked {
		return
	}
	if pin, ok := m.player.Sight().PinNear(at, nearPoints/m.zoom); ok {
		m.player.Do(core.Pin{At: pin.At, Remove: true})
	}
}

func (m *Screen) layoutFooter(u *ui.Context) {
	pin, unpin := u.Says(input.Confirm, content.Say("$ui_pin")), u.Says(input.Discard, content.Say("$ui_unpin"))
	if u.ByPointer() {
		pin.Glyph, unpin.Glyph = input.KeyGlyph(config.MouseLeft), input.KeyGlyph(config.MouseRight)
	}
	u.Footer(pin, unpin, u.Says(input.PreviousTab, content.Say("$ui_zoom_out")), u.Says(input.NextTab, content.Say("$ui_zoom_in")),
		u.Says(input.Transfer, content.Say("$ui_find_me")), u.Says(input.Back, content.Say("$ui_back")))
}
