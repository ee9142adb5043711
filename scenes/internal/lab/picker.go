package lab

import (
	"slices"

	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/overlay"
	"hearthbond/scenes/internal/ui"
)

// picker is the list of all cases, with a picture of the one that has the focus.
type picker struct {
	lab    *Lab
	scroll ui.Scroll

	shown   *entry
	picture overlay.Thumbnail
	// summary is the answer to the case shown, or why it cannot be opened.
	summary string
	colour  ui.Colour
}

func newPicker(l *Lab) *picker {
	const above = 5 // rows
	l.library.refresh()
	return &picker{lab: l, scroll: ui.Scroll{First: slices.Index(l.library.entries, l.current) - above}}
}

// Update implements [ui.Screen].
func (p *picker) Update(u *ui.Context) {
	p.lab.drawPicture(u)
	inside := u.CentredWindow(u.Catalog.Say("$place_lab_open"), 940, 620)
	if fault := p.lab.library.fault; fault != nil {
		u.Label(inside.CutBottom(22, 4), fault.Error(), ui.Small.Coloured(ui.Bad))
	}
	entries := p.lab.library.entries
	u.List(inside.CutLeft(380, 16), &p.scroll, len(entries), 34, func(i int, at ui.Rect) {
		if entries[i] == p.lab.current {
			u.DefaultFocus()
		}
		row := u.Row(at, entries[i] == p.shown)
		u.Label(at.Inset(12, 0), u.Catalog.Words(entries[i].label()), ui.Body)
		if row.Focused && entries[i] != p.shown {
			p.show(u, entries[i])
		}
		if row.Pressed && entries[i].draft != nil {
			p.lab.load(entries[i])
			u.Screens.Pop()
		}
	})
	switch {
	case p.shown == nil:
	case p.shown.draft == nil:
		u.Paragraph(&inside, p.summary, ui.Body.Coloured(p.colour), 0)
	default:
		p.picture.Layout(&u.Canvas, inside, u.Catalog.Words(p.shown.label()), p.summary, p.colour)
	}
	u.DefaultFooter()
}

func (p *picker) show(u *ui.Context, e *entry) {
	p.shown = e
	if err := e.open(); err != nil {
		p.summary, p.colour = u.Catalog.Say("$place_lab_unreadable", text.Verbatim(err.Error())), ui.Bad
		return
	}
	outcome := p.lab.solve(e.draft)
	p.picture.Set(e.draft.Case, outcome, e.draft.Caster.At, e.draft.Rules.SearchRadius)
	p.summary, p.colour = overlay.Summary(u.Catalog, &outcome.Trace)
}
