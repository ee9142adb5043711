// Package chat has the two screens that take a typed line: the chat and the console.
package chat

import (
	"strings"

	"hearthbond/gameplay/console"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/feed"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// Screen shows what has been said, and takes a line to say.
type Screen struct {
	line   ui.TextField
	view   logView
	player local.Player
	log    *feed.Log
}

// New returns the chat, showing a log.
func New(player local.Player, log *feed.Log) *Screen {
	return &Screen{line: ui.TextField{Limit: text.MaxChat}, player: player, log: log}
}

// Update implements [ui.Screen].
func (c *Screen) Update(u *ui.Context) {
	card := ui.Rect{X: 16, Y: u.Bounds().H - 400, W: 500, H: 290}
	u.Box(card, ui.Card)
	card = card.Inset(12, 12)
	box := card.CutBottom(ui.RowHeight, 8)
	closed := u.CloseButton(box.CutRight(30, 8).Centred(30, 30))
	u.DefaultFocus()
	entered := u.TextBox(box, &c.line, u.Catalog.Say("$ui_chat_hint"))
	c.view.layout(u, card.Inset(4, 0), *c.log)
	if line := strings.TrimSpace(c.line.Text()); entered && line != "" {
		c.player.Do(intentOf(line))
	}
	if entered || closed {
		u.Screens.Pop()
	}
}

// intentOf says a line to everyone, unless it is /stuck: a player who is told
// to type that will try the chat first.
func intentOf(line string) intent.Intent {
	if strings.EqualFold(line, "/"+string(console.Stuck)) {
		return intent.Console{Line: line}
	}
	return intent.Chat{Line: line}
}
