// Package lab is the placement lab: a screen on which a case is drawn by hand
// while the game's own search answers it.
package lab

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/text"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/overlay"
	"hearthbond/scenes/internal/ui"
)

const (
	panelWidth = 316
	margin     = 12
	// barHeight is the room for the answer above the picture, and for the hints below it.
	barHeight = 56
)

// Lab is the screen's state. It keeps every case's edits for as long as it is kept.
type Lab struct {
	library *library
	current *entry
	editor  editor
	// party is which of [parties] comes along, in every case.
	party   int
	outcome placementcase.Outcome
	preview overlay.Preview
	// status says what became of the last thing asked, until the case changes.
	status       text.Message
	statusColour ui.Colour
}

// New returns a lab on open grass.
func New(defs *content.Registry, files scenes.ScenarioFiles) *Lab {
	l := &Lab{library: newLibrary(defs, files)}
	l.library.refresh()
	l.load(l.library.entries[0])
	return l
}

// load shows a case as it was left, and reports whether it could be opened.
func (l *Lab) load(e *entry) bool {
	if e.open() != nil {
		return false
	}
	l.current = e
	l.editor.load(e.draft)
	return true
}

func (l *Lab) solve(d *draft) placementcase.Outcome {
	d.Bring(parties(d.Props())[l.party]...)
	return d.Follow(d.Search())
}

// Update implements [ui.Screen].
func (l *Lab) Update(u *ui.Context) {
	// While the cursor has the keys, Back gives them up and nothing more.
	e, cursorCaptured := &l.editor, l.editor.cursorCaptured
	picture := pictureArea(u)
	showFocus := e.layout(u, picture)
	l.solveIfStale()
	l.drawPicture(u)
	u.FocusRing(picture, ui.Interaction{Focused: showFocus})

	screen := u.Bounds()
	if l.layoutPanel(u, screen.CutRight(panelWidth, 0).Inset(margin/2, margin/2)) && !cursorCaptured {
		u.Screens.Pop()
	}
	u.Hints(screen.CutBottom(barHeight, 0).Inset(0, 7), e.hints(u)...)
	left := screen.CutLeft(overlay.LegendWidth+2*margin, 0).Inset(margin, margin)
	overlay.Legend(&u.Canvas, left.CutTop(overlay.LegendHeight, 10))
	l.layoutToolbar(u, left)
	if !e.pressing && !u.In.Mouse().Down {
		e.commit()
	}

	summary, colour := overlay.Summary(u.Catalog, &l.outcome.Trace)
	overlay.StatusLine(&u.Canvas, screen.CutTop(barHeight, 0).Inset(0, 10), summary, colour)
	if !l.status.Empty() {
		overlay.StatusLine(&u.Canvas, screen.CutBottom(36, 0), u.Catalog.Words(l.status), l.statusColour)
	}
}

func pictureArea(u *ui.Context) ui.Rect {
	r := u.Bounds()
	r.CutRight(panelWidth, 0)
	r.CutLeft(overlay.LegendWidth+margin, 0)
	return r.Inset(margin, barHeight)
}

// solveIfStale answers the case anew if it has changed.
func (l *Lab) solveIfStale() {
	e := &l.editor
	if e.stale {
		e.stale, l.status, l.outcome = false, text.Message{}, l.solve(e.draft)
		l.preview.Set(e.Case, l.outcome)
	}
	if e.refused {
		e.refused, l.status, l.statusColour = false, text.Say("$place_lab_no_room"), ui.Bad
	}
}

// drawPicture covers the display with the case, and starts a layer over it.
func (l *Lab) drawPicture(u *ui.Context) {
	area, seconds := pictureArea(u), u.Seconds
	camera := l.editor.camera(&u.Canvas, area)
	u.Custom(func(dst *ebiten.Image) {
		l.preview.Render(dst, camera, seconds)
		l.editor.drawCursor(dst, &l.preview.Diagram)
	})
	l.preview.Names(&u.Canvas, area, camera)
	u.Layer()
}
