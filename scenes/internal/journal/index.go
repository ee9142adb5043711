package journal

import (
	"strings"

	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/ui"
)

// index is the list at the left of a page. The rest of the page is about its selected entry.
type index struct {
	selected int
	scroll   ui.Scroll
	// focused is cleared to have the selected entry take the focus.
	focused bool
}

const indexWidth = 320

// layout lists some entries, which fill draws.
func (x *index) layout(u *ui.Context, r ui.Rect, count int, height float64, fill func(i int, row ui.Rect)) {
	x.selected = max(min(x.selected, count-1), 0)
	if !x.focused {
		x.scroll.First = min(max(x.scroll.First, x.selected-int(r.H/(height+ui.RowGap))+1), x.selected)
	}
	u.List(r, &x.scroll, count, height, func(i int, row ui.Rect) {
		if !x.focused && i == x.selected {
			u.FocusOn(row)
			x.focused = true
		}
		if u.Row(row, i == x.selected).Focused && x.focused {
			x.selected = i
		}
		fill(i, row.Inset(10, 4))
	})
}

// layoutSection takes a heading and its text off a parchment, unless there is no text.
func layoutSection(u *ui.Context, panel *ui.Rect, heading text.Key, words string) {
	if words != "" {
		u.Label(panel.CutTop(26, 0), u.Catalog.Say(heading), ui.InkHeading.Coloured(ui.InkBad))
		u.Paragraph(panel, words, ui.InkBody.Sized(18), 14)
	}
}

// sentences joins messages into a paragraph.
func sentences(u *ui.Context, messages []text.Message) string {
	words := make([]string, len(messages))
	for i, message := range messages {
		words[i] = u.Catalog.Words(message)
	}
	return strings.Join(words, " ")
}
