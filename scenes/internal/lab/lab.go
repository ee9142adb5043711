// Package lab is the placement lab: a screen on which a case is drawn by hand
// while the game's own search answers it.
package lab

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/sketch"
	"hearthbond/scenes/internal/overlay"
	"hearthbond/scenes/internal/ui"
)

const (
	panelWidth = 316
	margin     = 12
	// The settings' sliders.
	widestRadius, radiusNotch = 32, 0.5
	yawNotch                  = 15
)

// Lab is the screen's state.
type Lab struct {
	save   func(scenario string) (path string, err error)
	preset int
	bench  bench
	easel  overlay.Easel
	// note says what became of the last save, until the case changes.
	note       string
	noteColour ui.Colour
}

// New returns a lab on open grass. save stores a scenario file, and says where.
func New(save func(scenario string) (path string, err error)) *Lab {
	l := &Lab{save: save}
	l.load(0)
	return l
}

func (l *Lab) load(preset int) {
	presets := sketch.Presets()
	l.preset = (preset + len(presets)) % len(presets)
	l.bench.load(presets[l.preset].Sketch())
}

// Lay lays the screen out over all of the display, acts on the player's input,
// and reports whether they asked to leave. seconds is the clock of the picture.
func (l *Lab) Lay(u *ui.Context, seconds float64) (leave bool) {
	screen := u.Bounds()
	panel := screen.CutRight(panelWidth, 0)
	screen.CutLeft(overlay.LegendWidth+margin, 0)
	// While the cursor has the keys, Back gives them up and nothing more.
	steering := l.bench.steering
	field := screen.Inset(margin, 56)
	ringed := l.bench.lay(u, field)
	u.Paint(func(dst *ebiten.Image) {
		l.easel.Paint(dst, l.bench.camera, seconds)
		l.bench.drawCursor(dst, &l.easel.Diagram)
	})

	u.Layer()
	u.Mark(field, ui.Touch{Focused: ringed})
	leave = l.layPanel(u, panel.Inset(margin/2, margin/2)) && !steering
	if l.bench.changed {
		l.bench.changed, l.note = false, ""
		l.bench.outcome = l.bench.Follow(l.bench.Search())
		l.easel.Show(l.bench.Sketch, l.bench.outcome)
	}
	overlay.Legend(&u.Canvas, ui.Rect{X: margin, Y: margin, W: overlay.LegendWidth, H: overlay.LegendHeight})
	answer, colour := overlay.Answer(&l.bench.outcome.Trace)
	overlay.Banner(&u.Canvas, ui.Rect{X: field.X, Y: margin, W: field.W, H: 36}, answer, colour)
	bottom := screen.CutBottom(58, 0).Inset(0, 8)
	u.Hints(bottom, l.bench.hints(u)...)
	if l.note != "" {
		overlay.Banner(&u.Canvas, bottom.Inset(margin, 3).Moved(0, -44), l.note, l.noteColour)
	}
	return leave
}

func (l *Lab) layPanel(u *ui.Context, r ui.Rect) (leave bool) {
	form, leave := u.Window(r, content.Say("$place_lab"))
	heading := func(key core.Key) { u.Label(form.CutTop(22, 2), content.Say(key), ui.Small) }

	heading("$place_lab_case")
	if turn := u.Stepper(form.CutTop(ui.RowHeight, 10), content.Say(sketch.Presets()[l.preset].Title)); turn != 0 {
		l.load(l.preset + turn)
	}
	heading("$place_lab_tool")
	l.layTools(u, &form)

	b := &l.bench
	before := b.Rules
	heading("$place_lab_radius")
	b.Rules.SearchRadius = u.Slider(form.CutTop(34, 8), fmt.Sprint(before.SearchRadius, " m"), before.SearchRadius, 0, widestRadius, radiusNotch)
	heading("$place_lab_yaw")
	b.Rules.YawOffset = u.Slider(form.CutTop(34, 8), fmt.Sprint(before.YawOffset, "°"), before.YawOffset, -180, 180, yawNotch)
	b.changed = b.changed || b.Rules != before

	mounted := b.Caster.Prefab != content.Player
	if u.Toggle(form.CutTop(ui.RowHeight, 8), content.Say("$place_case_mounted"), &mounted).Pressed {
		b.ride(mounted)
	}
	if u.PrimaryButton(form.CutBottom(44, 8), content.Say("$place_save"), true) {
		l.saveScenario()
	}
	if u.Button(form.CutBottom(ui.RowHeight, 8), content.Say("$place_lab_reset")) {
		l.load(l.preset)
	}
	return leave
}

func (l *Lab) layTools(u *ui.Context, form *ui.Rect) {
	const columns = 3
	if u.Asked(input.NextTab) {
		l.bench.tool = (l.bench.tool + 1) % len(tools)
	}
	if u.Asked(input.PreviousTab) {
		l.bench.tool = (l.bench.tool + len(tools) - 1) % len(tools)
	}
	var row ui.Rect
	for i := range tools {
		if i%columns == 0 {
			row = form.CutTop(36, 6)
		}
		cell, style := row.Column(i%columns, columns, 6), ui.Body.Sized(16).At(ui.Centre)
		if u.Row(cell, i == l.bench.tool).Pressed {
			l.bench.tool = i
		}
		if i == l.bench.tool {
			style = style.In(ui.Gold)
		}
		u.Label(cell.Inset(4, 0), content.Say(tools[i].label), style)
	}
	form.CutTop(4, 0)
}

func (l *Lab) saveScenario() {
	path, err := l.save(sketch.Scenario(l.bench.outcome.Trace))
	if l.note, l.noteColour = content.Say("$place_saved", path), ui.Cream; err != nil {
		l.note, l.noteColour = err.Error(), ui.Bad
	}
}
