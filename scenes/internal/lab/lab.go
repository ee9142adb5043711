// Package lab is the placement lab: a screen on which a case is drawn by hand
// while the game's own search answers it.
package lab

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/overlay"
	"hearthbond/scenes/internal/ui"
)

const (
	panelWidth = 316
	margin     = 12
	// The settings' sliders.
	widestRadius, radiusStep = 32, 0.5
	yawStep                  = 15
)

// Lab is the screen's state.
type Lab struct {
	content *content.Registry
	save    func(scenario string) (path string, err error)
	preset  int
	editor  editor
	preview overlay.Preview
	// status says what became of the last save, until the case changes.
	status       string
	statusColour ui.Colour
}

// New returns a lab on open grass. save stores a scenario file, and says where.
func New(defs *content.Registry, save func(scenario string) (path string, err error)) *Lab {
	l := &Lab{content: defs, save: save}
	l.load(0)
	return l
}

func (l *Lab) load(preset int) {
	presets := placementcase.Presets()
	l.preset = (preset + len(presets)) % len(presets)
	l.editor.load(presets[l.preset].Case(l.content))
}

// Update implements [ui.Screen].
func (l *Lab) Update(u *ui.Context) {
	if l.layout(u, u.Seconds) {
		u.Screens.Pop()
	}
}

// layout lays the screen out over all of the display, acts on the player's input,
// and reports whether they asked to leave. seconds is the clock of the picture.
func (l *Lab) layout(u *ui.Context, seconds float64) (leave bool) {
	screen := u.Bounds()
	panel := screen.CutRight(panelWidth, 0)
	screen.CutLeft(overlay.LegendWidth+margin, 0)
	// While the cursor has the keys, Back gives them up and nothing more.
	cursorCaptured := l.editor.cursorCaptured
	canvas := screen.Inset(margin, 56)
	showFocus := l.editor.layout(u, canvas)
	u.Custom(func(dst *ebiten.Image) {
		l.preview.Render(dst, l.editor.camera, seconds)
		l.editor.drawCursor(dst, &l.preview.Diagram)
	})

	u.Layer()
	u.FocusRing(canvas, ui.Interaction{Focused: showFocus})
	leave = l.layoutPanel(u, panel.Inset(margin/2, margin/2)) && !cursorCaptured
	if l.editor.changed {
		l.editor.changed, l.status = false, ""
		l.editor.outcome = l.editor.Follow(l.editor.Search())
		l.preview.Set(l.editor.Case, l.editor.outcome)
	}
	overlay.Legend(&u.Canvas, ui.Rect{X: margin, Y: margin, W: overlay.LegendWidth, H: overlay.LegendHeight})
	summary, colour := overlay.Summary(u.Catalog, &l.editor.outcome.Trace)
	overlay.StatusLine(&u.Canvas, ui.Rect{X: canvas.X, Y: margin, W: canvas.W, H: 36}, summary, colour)
	bottom := screen.CutBottom(58, 0).Inset(0, 8)
	u.Hints(bottom, l.editor.hints(u)...)
	if l.status != "" {
		overlay.StatusLine(&u.Canvas, bottom.Inset(margin, 3).Moved(0, -44), l.status, l.statusColour)
	}
	return leave
}

func (l *Lab) layoutPanel(u *ui.Context, r ui.Rect) (leave bool) {
	form, leave := u.Window(r, u.Catalog.Say("$place_lab"))
	heading := func(key text.Key) { u.Label(form.CutTop(22, 2), u.Catalog.Say(key), ui.Small) }

	heading("$place_lab_case")
	if turn := u.Stepper(form.CutTop(ui.RowHeight, 10), u.Catalog.Say(placementcase.Presets()[l.preset].Title)); turn != 0 {
		l.load(l.preset + turn)
	}
	heading("$place_lab_tool")
	l.layoutTools(u, &form)

	e := &l.editor
	before := e.Rules
	heading("$place_lab_radius")
	e.Rules.SearchRadius = u.Slider(form.CutTop(34, 8), fmt.Sprint(before.SearchRadius, " m"), before.SearchRadius, 0, widestRadius, radiusStep)
	heading("$place_lab_yaw")
	e.Rules.YawOffset = u.Slider(form.CutTop(34, 8), fmt.Sprint(before.YawOffset, "°"), before.YawOffset, -180, 180, yawStep)
	e.changed = e.changed || e.Rules != before

	mounted := e.Caster.Prefab != entity.Player
	if u.Toggle(form.CutTop(ui.RowHeight, 8), u.Catalog.Say("$place_case_mounted"), &mounted).Pressed {
		e.setMounted(mounted)
	}
	if u.PrimaryButton(form.CutBottom(44, 8), u.Catalog.Say("$place_save"), true) {
		l.saveScenario(u)
	}
	if u.Button(form.CutBottom(ui.RowHeight, 8), u.Catalog.Say("$place_lab_reset")) {
		l.load(l.preset)
	}
	return leave
}

func (l *Lab) layoutTools(u *ui.Context, form *ui.Rect) {
	const columns = 3
	if u.Triggered(input.NextTab) {
		l.editor.tool = (l.editor.tool + 1) % len(tools)
	}
	if u.Triggered(input.PreviousTab) {
		l.editor.tool = (l.editor.tool + len(tools) - 1) % len(tools)
	}
	var row ui.Rect
	for i := range tools {
		if i%columns == 0 {
			row = form.CutTop(36, 6)
		}
		cell, style := row.Column(i%columns, columns, 6), ui.Body.Sized(16).Aligned(ui.Centre)
		if u.Row(cell, i == l.editor.tool).Pressed {
			l.editor.tool = i
		}
		if i == l.editor.tool {
			style = style.Coloured(ui.Gold)
		}
		u.Label(cell.Inset(4, 0), u.Catalog.Say(tools[i].label), style)
	}
	form.CutTop(4, 0)
}

func (l *Lab) saveScenario(u *ui.Context) {
	path, err := l.save(placementcase.Scenario(l.editor.Content, l.editor.outcome.Trace))
	if l.status, l.statusColour = u.Catalog.Say("$place_saved", text.Verbatim(path)), ui.Cream; err != nil {
		l.status, l.statusColour = err.Error(), ui.Bad
	}
}
