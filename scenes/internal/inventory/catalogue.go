package inventory

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/itemview"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// catalogue is a list of goods beside a page about the chosen one. Crafting and
// the shop are both made of it.
type catalogue struct {
	selected int
	scroll   ui.Scroll
}

// catalogueRow is a row of a catalogue.
type catalogueRow struct {
	stack   entity.Stack
	detail  string
	enabled bool
}

// layoutList takes the list off the left of r, and reports whether the player triggered the chosen row.
func (c *catalogue) layoutList(u *ui.Context, r *ui.Rect, rows []catalogueRow) (triggered bool) {
	c.selected = min(c.selected, len(rows)-1)
	u.List(r.CutLeft(276, 12), &c.scroll, len(rows), 42, func(i int, at ui.Rect) {
		state, tint := u.Row(at, i == c.selected), ui.White
		// The mouse crosses rows on its way to the button, so only its click chooses.
		if state.Clicked || state.Focused && !u.ByPointer() {
			c.selected = i
		}
		triggered = triggered || state.Pressed && !state.Clicked && i == c.selected
		if !rows[i].enabled {
			tint = tint.Faded(0.5)
		}
		at = at.Inset(8, 0)
		u.ItemIcon(at.CutLeft(32, 8), rows[i].stack.Item, tint)
		style := ui.Body.Sized(16).Coloured(ui.Gold)
		u.Label(at.CutRight(ui.Width(rows[i].detail, style), 4), rows[i].detail, style)
		u.Label(at, u.Catalog.ItemName(rows[i].stack.Item), ui.Body.Coloured(ui.Cream.Faded(tint.Opacity+0.1)))
	})
	return triggered
}

// layoutPage describes some goods, and returns the room that is left below.
func layoutPage(u *ui.Context, player local.Player, r ui.Rect, goods entity.Stack) ui.Rect {
	panel := u.Parchment(r)
	name := u.Catalog.ItemName(goods.Item)
	if goods.Count > 1 {
		name = u.Catalog.Say("$ui_several", text.Verbatim(name), text.Count(goods.Count))
	}
	head := panel.CutTop(48, 6)
	u.ItemIcon(head.CutLeft(44, 8), goods.Item, ui.White)
	u.Label(head, name, ui.InkHeading)
	itemview.Description(u, player.Query(), &panel, goods.Item)
	u.Divider(panel.CutTop(20, 2), ui.White)
	return panel
}
