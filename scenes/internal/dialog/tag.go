package dialog

import (
	"hearthbond/gameplay/interact"
	"hearthbond/scenes/internal/ui"
)

// TagPrompt asks for a wood portal's tag, and offers those that would link it.
type TagPrompt struct {
	*Prompt
	waiting []string
	scroll  ui.Scroll
}

// NewTagPrompt returns a prompt that passes the tag that was typed or chosen to done.
func NewTagPrompt(title string, prompt interact.Prompt, waiting []string, done func(tag string)) *TagPrompt {
	return &TagPrompt{Prompt: NewPrompt(title, prompt.Text, prompt.Limit, done), waiting: waiting}
}

// Update implements [ui.Screen].
func (p *TagPrompt) Update(u *ui.Context) {
	const columns, mostRows, rowHeight = 2, 3, 36
	rows := (len(p.waiting) + columns - 1) / columns
	room := p.layout(u, u.CentredWindow(p.title, 560, 318+float64(min(rows, mostRows))*(rowHeight+ui.RowGap)))
	note := room.CutTop(44, 0)
	if rows == 0 {
		u.Paragraph(&note, u.Catalog.Say("$ui_no_waiting_tags"), ui.Body.Coloured(ui.Muted), 0)
		return
	}
	u.Paragraph(&note, u.Catalog.Words(interact.NearMiss(p.field.Text(), p.waiting)), ui.Body.Coloured(ui.Magic), 0)
	u.Label(room.CutTop(24, 4), u.Catalog.Say("$ui_waiting_tags"), ui.Body.Coloured(ui.Muted))
	u.List(room, &p.scroll, rows, rowHeight, func(row int, at ui.Rect) {
		for i, tag := range p.waiting[row*columns : min((row+1)*columns, len(p.waiting))] {
			if u.Button(at.Column(i, columns, ui.RowGap), tag) {
				p.finish(u, tag)
			}
		}
	})
}
