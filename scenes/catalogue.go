package scenes

import (
	"strconv"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
)

// catalogue is a list of goods beside a page about the chosen one. Crafting and
// the shop are both made of it.
type catalogue struct {
	chosen int
	scroll kit.Scroll
}

// listing is a row of a catalogue.
type listing struct {
	goods core.Stack
	aside string
	ready bool
}

// lay returns the room on the page below the goods' description, and whether
// the player asked for the deed.
func (c *catalogue) lay(s *Stage, r kit.Rect, rows []listing, deed func(i int) string) (note kit.Rect, asked bool) {
	ui := &s.ui
	c.chosen = min(c.chosen, len(rows)-1)
	ui.List(r.CutLeft(262, 12), &c.scroll, len(rows), 42, func(i int, at kit.Rect) {
		touch, tint := ui.Row(at, i == c.chosen), kit.White
		// The mouse crosses rows on its way to the button, so only its click chooses.
		if touch.Clicked || touch.Focused && !ui.ByPointer() {
			c.chosen = i
		}
		asked = asked || touch.Pressed && !touch.Clicked && i == c.chosen
		if !rows[i].ready {
			tint = tint.Faded(0.5)
		}
		at = at.Inset(8, 0)
		ui.Icon(at.CutLeft(32, 8), iconOf(rows[i].goods.Item), tint)
		style := kit.Body.Sized(16).In(kit.Gold)
		ui.Label(at.CutRight(kit.Width(rows[i].aside, style), 4), rows[i].aside, style)
		ui.Label(at, content.Name(rows[i].goods.Item), kit.Body.In(kit.Cream.Faded(tint.Opacity+0.1)))
	})
	row := rows[c.chosen]
	asked = ui.Chief(r.CutBottom(44, 8), deed(c.chosen), row.ready) || asked
	note = sheet(ui, r)
	name := content.Name(row.goods.Item)
	if row.goods.Count > 1 {
		name = say("$ui_several", name, strconv.Itoa(row.goods.Count))
	}
	head := note.CutTop(48, 6)
	ui.Icon(head.CutLeft(44, 8), iconOf(row.goods.Item), kit.White)
	ui.Label(head, name, inkHeading)
	layAbout(s, &note, row.goods.Item)
	ui.Rule(note.CutTop(20, 2), kit.White)
	return note, asked
}
