package scenes

import (
	"hearthbond/game/input"
	"hearthbond/scenes/internal/kit"
)

// The styles for writing on parchment.
var (
	inkHeading = kit.Heading.In(kit.Ink)
	inkBody    = kit.Body.Sized(16).In(kit.Ink)
	inkSmall   = kit.Small.In(kit.InkSoft)
)

// window lays out the usual frame of a menu: a panel of a size in the middle of
// a dimmed world, which Back closes. It returns the room inside.
func (s *Stage) window(title string, width, height float64) kit.Rect {
	inside, closed := s.ui.Window(s.centre(width, height), title)
	if closed {
		s.back()
	}
	return inside
}

// centre dims the world, and returns a place in the middle, above the footer.
func (s *Stage) centre(width, height float64) kit.Rect {
	s.ui.Dim(0.5)
	return s.ui.Bounds().Centred(width, height).Moved(0, -14)
}

// usualFooter says how to choose and how to go back.
func usualFooter(ui *kit.UI) {
	ui.Footer(ui.Says(input.Confirm, say("$ui_choose")), ui.Says(input.Back, say("$ui_back")))
}

// formRow takes a row off a form, labels it, and returns the room for its control.
func formRow(ui *kit.UI, form *kit.Rect, label string) kit.Rect {
	row := form.CutTop(kit.RowHeight, 10)
	ui.Label(row.CutLeft(110, 8), label, kit.Body.In(kit.Muted))
	return row
}

// sheet draws parchment, and returns the room to write in.
func sheet(ui *kit.UI, r kit.Rect) kit.Rect {
	ui.Box(r, kit.Parchment)
	return r.Inset(18, 14)
}

// backFooter is for a screen that is only read.
func backFooter(ui *kit.UI) { ui.Footer(ui.Says(input.Back, say("$ui_back"))) }

// entry is a button of a plain menu.
type entry struct {
	label string
	do    func()
}

func layEntries(ui *kit.UI, column *kit.Rect, entries []entry) {
	for _, e := range entries {
		if ui.Button(column.CutTop(kit.RowHeight, 8), e.label) {
			e.do()
		}
	}
}
