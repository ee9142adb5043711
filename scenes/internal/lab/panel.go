package lab

import (
	"fmt"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/ui"
)

// The steps of the settings' sliders.
const radiusStep, yawStep = 0.5, 15

// layoutPanel reports whether the player asked to leave.
func (l *Lab) layoutPanel(u *ui.Context, r ui.Rect) (leave bool) {
	form, leave := u.Window(r, u.Catalog.Say("$place_lab"))
	if turn := u.Stepper(form.CutTop(ui.RowHeight, 6), u.Catalog.Words(l.current.label())); turn != 0 {
		l.step(turn)
	}
	if u.Button(form.CutTop(36, 12), u.Catalog.Say("$place_lab_open")) {
		l.editor.cursorVisible = false
		u.Screens.Push(newPicker(l))
	}
	l.layoutTools(u, &form)
	l.layoutSettings(u, &form)
	if u.PrimaryButton(form.CutBottom(44, 8), u.Catalog.Say("$place_save"), true) {
		l.save()
	}
	return leave
}

// step opens the next case that can be opened, or the one before.
func (l *Lab) step(turn int) {
	entries := l.library.entries
	for i := slices.Index(entries, l.current) + turn; !l.load(entries[(i+len(entries))%len(entries)]); {
		i += turn
	}
}

func (l *Lab) layoutTools(u *ui.Context, form *ui.Rect) {
	const columns = 3
	var row ui.Rect
	for i := range tools {
		if i%columns == 0 {
			row = form.CutTop(34, 5)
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
	form.CutTop(2, 0)
}

func (l *Lab) layoutSettings(u *ui.Context, form *ui.Rect) {
	heading := func(key text.Key) { u.Label(form.CutTop(22, 2), u.Catalog.Say(key), ui.Small) }
	e, before := &l.editor, l.editor.Rules
	heading("$place_lab_radius")
	metres := u.Catalog.Say("$ui_metres", text.Number(before.SearchRadius))
	e.Rules.SearchRadius = u.Slider(form.CutTop(34, 6), metres, before.SearchRadius, 0, placementcase.WidestRadius, radiusStep)
	heading("$place_lab_yaw")
	e.Rules.YawOffset = u.Slider(form.CutTop(34, 6), fmt.Sprint(before.YawOffset, "°"), before.YawOffset, -180, 180, yawStep)
	if e.Rules.SearchRadius != before.SearchRadius {
		e.fit(e.Case)
	}
	if e.Rules != before {
		e.touch()
	}

	heading("$place_lab_party")
	choices, label := parties(e.Props()), text.Say("$place_lab_party_none")
	if party := choices[l.party]; len(party) > 0 {
		label = text.Names(party)
	}
	if turn := u.Stepper(form.CutTop(ui.RowHeight, 6), u.Catalog.Words(label)); turn != 0 {
		l.party, e.stale = (l.party+turn+len(choices))%len(choices), true
	}
	mounted := e.Caster.Prefab != entity.Player
	if u.Toggle(form.CutTop(ui.RowHeight, 0), u.Catalog.Say("$place_case_mounted"), &mounted).Pressed {
		if e.Ride(entity.Player); mounted {
			e.Ride(e.Props().Mount)
		}
		e.touch()
	}
}

// parties returns the choices of the animals that come along.
func parties(props *content.PlacementProps) [][]entity.Prefab {
	return [][]entity.Prefab{props.Animals, {props.Mount}, slices.Concat(props.Animals, []entity.Prefab{props.Mount}), nil}
}

// layoutToolbar has the buttons for the history and the zoom.
func (l *Lab) layoutToolbar(u *ui.Context, r ui.Rect) {
	const height, gap = 38, 6
	e, row := &l.editor, r.CutTop(height, gap)
	if u.ButtonIf(row.Column(0, 2, gap), u.Catalog.Say("$place_lab_undo"), e.canUndo()) {
		e.undo()
	}
	if u.ButtonIf(row.Column(1, 2, gap), u.Catalog.Say("$place_lab_redo"), e.canRedo()) {
		e.redo()
	}
	if u.ButtonIf(r.CutTop(height, gap), u.Catalog.Say("$place_lab_reset"), e.edited()) {
		e.reset()
	}
	row = r.CutTop(height, 0)
	if u.Button(row.CutLeft(54, gap), "−") {
		e.zoom(-2, e.centre)
	}
	closer := row.CutRight(54, gap)
	if u.Button(row, u.Catalog.Say("$place_lab_fit")) {
		e.fit(e.Case)
	}
	if u.Button(closer, "+") {
		e.zoom(2, e.centre)
	}
}

func (l *Lab) save() {
	path, err := l.library.files.SaveScenario(l.editor.Scenario())
	if l.status, l.statusColour = text.Say("$place_saved", text.Verbatim(path)), ui.Cream; err != nil {
		l.status, l.statusColour = text.Verbatim(err.Error()), ui.Bad
	}
	l.library.refresh()
}
