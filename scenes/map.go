package scenes

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes/internal/kit"
)

// chart is the map screen.
type chart struct {
	centre  physics.Vec
	zoom    float64     // points to the metre
	grip    physics.Vec // the place that the mouse took hold of
	grabbed physics.Vec // and where the mouse was then
	holding bool
	dragged bool
}

func newChart(view *core.View) *chart { return &chart{centre: view.Motion.Body.At, zoom: 1.6} }

func (m *chart) lay(s *Stage, ui *kit.UI) {
	p := s.play
	ui.Dim(0.5)
	frame := ui.Bounds().Inset(24, 14)
	frame.CutBottom(32, 0)
	ui.Box(frame, kit.Panel)
	paper := frame.Inset(18, 18)
	head := paper.CutTop(40, 4).Inset(14, 0)
	if ui.Closer(head.CutRight(30, 0).Centred(30, 30)) || s.controls.Pressed(config.Map) {
		s.back()
	}
	ui.Label(head.CutRight(260, 20).Moved(-14, 0), dayAndHour(p.view.Time), kit.Body.In(kit.Muted).At(kit.Right))
	ui.Label(head, p.view.WorldName, kit.Title.Sized(24))

	cursor := paper.Middle()
	if ui.ByPointer() && paper.Has(ui.Pointer()) {
		cursor = ui.Pointer()
	}
	clicked := m.steer(ui, paper, cursor)
	if ui.Asked(input.Transfer) {
		m.centre = p.view.Motion.Body.At
	}
	m.pin(s, m.centre.Add(cursor.Sub(paper.Middle()).Scale(1/m.zoom)), clicked)

	at, markers := ui.Pixels(paper), p.sight().Markers()
	camera := render.Camera{Centre: m.centre, PixelsPerMetre: m.zoom * ui.Scale()}
	ui.Paint(func(dst *ebiten.Image) { s.renderer.Map(dst, at, p.view, markers, camera) })
	if !ui.ByPointer() && m.centre != p.view.Motion.Body.At {
		ui.Icon(kit.Around(cursor, 34, 34), "ui/sights", kit.White)
	}
	m.layFooter(ui)
}

// steer pans and zooms, and reports a click that was no drag.
func (m *chart) steer(ui *kit.UI, paper kit.Rect, cursor physics.Vec) (clicked bool) {
	const pointsPerTick, notch, farthest, closest, slack = 9, 1.25, 0.28, 6, 5
	mouse, fromMiddle := ui.In.Mouse(), cursor.Sub(paper.Middle())
	notches := mouse.Notches
	if ui.Asked(input.NextTab) {
		notches++
	}
	if ui.Asked(input.PreviousTab) {
		notches--
	}
	under := m.centre.Add(fromMiddle.Scale(1 / m.zoom))
	if notches != 0 {
		m.zoom = min(max(m.zoom*math.Pow(notch, float64(notches)), farthest), closest)
		m.centre = under.Sub(fromMiddle.Scale(1 / m.zoom))
	}
	switch {
	case mouse.Clicked && paper.Has(ui.Pointer()):
		m.grip, m.grabbed, m.holding, m.dragged = under, ui.Pointer(), true, false
	case m.holding && mouse.Down:
		m.dragged = m.dragged || ui.Pointer().Dist(m.grabbed) > slack
		m.centre = m.grip.Sub(ui.Pointer().Sub(paper.Middle()).Scale(1 / m.zoom))
	case m.holding:
		m.holding, clicked = false, !m.dragged
	}
	m.centre = m.centre.Add(ui.In.Lean().Scale(pointsPerTick / m.zoom))
	m.centre = physics.V(min(max(m.centre.X, -core.Extent), core.Extent), min(max(m.centre.Y, -core.Extent), core.Extent))
	return clicked
}

func (m *chart) pin(s *Stage, at physics.Vec, clicked bool) {
	const nearPoints = 24
	ui, conn := &s.ui, s.play.conn
	if (clicked || ui.Asked(input.Confirm)) && core.Bounds().Contains(at) {
		s.open(newPrompt(say("$ui_pin"), "", core.MaxName, func(text string) { conn.Do(core.Pin{At: at, Text: text}) }))
	}
	if !ui.Asked(input.Discard) && !ui.In.Mouse().RightClicked {
		return
	}
	if pin, ok := s.play.sight().PinNear(at, nearPoints/m.zoom); ok {
		conn.Do(core.Pin{At: pin.At, Remove: true})
	}
}

func (m *chart) layFooter(ui *kit.UI) {
	pin, unpin := ui.Says(input.Confirm, say("$ui_pin")), ui.Says(input.Discard, say("$ui_unpin"))
	if ui.ByPointer() {
		pin.Glyph, unpin.Glyph = input.KeyGlyph(config.MouseLeft), input.KeyGlyph(config.MouseRight)
	}
	ui.Footer(pin, unpin, ui.Says(input.PreviousTab, say("$ui_zoom_out")), ui.Says(input.NextTab, say("$ui_zoom_in")),
		ui.Says(input.Transfer, say("$ui_find_me")), ui.Says(input.Back, say("$ui_back")))
}
