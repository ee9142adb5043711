package inventory

import (
	"strconv"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/itemview"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// catalogue is a list of goods beside a page about the chosen one. Crafting and
// the shop are both made of it.
type catalogue struct {
	chosen int
	scroll ui.Scroll
}

// listing is a row of a catalogue.
type listing struct {
	goods core.Stack
	aside string
	ready bool
}

// lay returns the room on the page below the goods' description, and whether
// the player asked for the deed.
func (c *catalogue) layout(u *ui.Context, player local.Player, r ui.Rect, rows []listing, deed func(i int) string) (note ui.Rect, asked bool) {
	c.chosen = min(c.chosen, len(rows)-1)
	u.List(r.CutLeft(262, 12), &c.scroll, len(rows), 42, func(i int, at ui.Rect) {
		touch, tint := u.Row(at, i == c.chosen), ui.White
		// The mouse crosses rows on its way to the button, so only its click chooses.
		if touch.Clicked || touch.Focused && !u.ByPointer() {
			c.chosen = i
		}
		asked = asked || touch.Pressed && !touch.Clicked && i == c.chosen
		if !rows[i].ready {
			tint = tint.Faded(0.5)
		}
		at = at.Inset(8, 0)
		u.Icon(at.CutLeft(32, 8), ui.IconOf(rows[i].goods.Item), tint)
		style := ui.Body.Sized(16).In(ui.Gold)
		u.Label(at.CutRight(ui.Width(rows[i].aside, style), 4), rows[i].aside, style)
		u.Label(at, content.Name(rows[i].goods.Item), ui.Body.In(ui.Cream.Faded(tint.Opacity+0.1)))
	})
	row := rows[c.chosen]
	asked = u.PrimaryButton(r.CutBottom(44, 8), deed(c.chosen), row.ready) || asked
	note = u.Parchment(r)
	name := content.Name(row.goods.Item)
	if row.goods.Count > 1 {
		name = content.Say("$ui_several", name, strconv.Itoa(row.goods.Count))
	}
	head := note.CutTop(48, 6)
	u.Icon(head.CutLeft(44, 8), ui.IconOf(row.goods.Item), ui.White)
	u.Label(head, name, ui.InkHeading)
	itemview.Description(&u.Canvas, player.Sight(), &note, row.goods.Item)
	u.Rule(note.CutTop(20, 2), ui.White)
	return note, asked
}
