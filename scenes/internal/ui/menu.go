package ui

import (
	"hearthbond/game/input"
	"hearthbond/gameplay/text"
)

// CentredWindow lays out the usual frame of a menu: a panel of a size in the middle of
// a dimmed world, which Back closes. It returns the room inside.
func (u *Context) CentredWindow(title string, width, height float64) Rect {
	inside, closed := u.Window(u.DimAndCentre(width, height), title)
	if closed {
		u.Screens.Pop()
	}
	return inside
}

// ShrinkingWindow is CentredWindow for a screen that can do with less room, where a pane has no more.
func (u *Context) ShrinkingWindow(title string, width, height float64) Rect {
	if u.pan.active {
		width, height = min(width, u.bounds.W), min(height, u.bounds.H-footerHeight+16)
	}
	return u.CentredWindow(title, width, height)
}

// DimAndCentre dims the world, and returns a place in the middle, above the footer.
func (u *Context) DimAndCentre(width, height float64) Rect {
	u.Dim(0.5)
	return u.Bounds().Centred(width, height).Moved(0, -14)
}

// DefaultFooter says how to choose and how to go back.
func (u *Context) DefaultFooter() {
	u.Footer(u.CommandHint(input.Confirm, "$ui_choose"), u.CommandHint(input.Back, "$ui_back"))
}

// FormRow takes a row off a form, labels it, and returns the room for its control.
func (u *Context) FormRow(form *Rect, label string) Rect {
	row := form.CutTop(RowHeight, 10)
	u.Label(row.CutLeft(110, 8), label, Body.Coloured(Muted))
	return row
}

// Parchment draws parchment, and returns the room to write in.
func (u *Context) Parchment(r Rect) Rect {
	u.Box(r, Parchment)
	return r.Inset(18, 14)
}

// EmptyPage fills r with parchment that says why there is nothing to list.
func (u *Context) EmptyPage(r Rect, why text.Key) {
	panel, words, style := u.Parchment(r), u.Catalog.Say(why), InkBody.Sized(18).Aligned(Centre)
	width := panel.W * 0.8
	panel = panel.Centred(width, Height(words, width, style))
	u.Paragraph(&panel, words, style, 0)
}

// BackFooter is for a screen that is only read.
func (u *Context) BackFooter() { u.Footer(u.CommandHint(input.Back, "$ui_back")) }

// MenuItem is a button of a plain menu.
type MenuItem struct {
	Label string
	Do    func()
}

// MenuItems takes a button for each item off a column.
func (u *Context) MenuItems(column *Rect, items []MenuItem) {
	const gap = 8
	height := min(RowHeight, column.H/float64(len(items))-gap)
	for _, item := range items {
		if u.Button(column.CutTop(height, gap), item.Label) {
			item.Do()
		}
	}
}
