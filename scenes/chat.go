package scenes

import (
	"strings"

	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
)

// chat shows what has been said, and takes a line to say.
type chat struct {
	line kit.Field
	said transcript
}

func newChat() *chat { return &chat{line: kit.Field{Limit: core.MaxChat}} }

func (c *chat) lay(s *Stage, ui *kit.UI) {
	card := kit.Rect{X: 16, Y: ui.Bounds().H - 400, W: 500, H: 290}
	ui.Box(card, kit.Card)
	card = card.Inset(12, 12)
	box := card.CutBottom(kit.RowHeight, 8)
	closed := ui.Closer(box.CutRight(30, 8).Centred(30, 30))
	ui.Prefer()
	entered := ui.TextBox(box, &c.line, say("$ui_chat_hint"))
	c.said.lay(ui, card.Inset(4, 0), s.play.feed.talk)
	if line := strings.TrimSpace(c.line.Text()); entered && line != "" {
		s.play.conn.Do(core.Chat{Line: line})
	}
	if entered || closed {
		s.back()
	}
}
