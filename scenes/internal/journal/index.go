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
}

const indexWidth = 320

// layout lists some entries, which fill draws.
func (x *index) layout(u *ui.Context, r ui.Rect, count int, height float64, fill func(i int, row ui.Rect)) {
	x.selected = max(min(x.selected, count-1), 0)
	u.List(r, &x.scroll, count, height, func(i int, row ui.Rect) {
		if u.Row(row, i == x.selected).Focused {
			x.selected = i
		}
		fill(i, row.Inset(10, 4))
	})
}

// layoutSection takes a heading and its text off a parchment, unless there is no text.
func layoutSection(u *ui.Context, panel *ui.Rect, heading text.Key, words string) {
	if words != "" {
		u.Label(panel.CutTop(24, 0), u.Catalog.Say(heading), ui.InkHeading.Sized(18).Coloured(ui.InkBad))
		u.Paragraph(panel, words, ui.InkBody, 10)
	}
}

func layoutEmpty(u *ui.Context, r ui.Rect, why text.Key) {
	panel := u.Parchment(r).Inset(120, r.H/2-50)
	u.Paragraph(&panel, u.Catalog.Say(why), ui.InkBody.Sized(18).Aligned(ui.Centre), 0)
}

// sentences joins messages into a paragraph.
func sentences(u *ui.Context, messages []text.Message) string {
	words := make([]string, len(messages))
	for i, message := range messages {
		words[i] = u.Catalog.Words(message)
	}
	return strings.Join(words, " ")
}
