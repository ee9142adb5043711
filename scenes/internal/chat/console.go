package chat

import (
	"slices"
	"strconv"
	"strings"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/console"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/feed"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// Console is a line to type, over the host's answers.
type Console struct {
	line         ui.TextField
	historyIndex int // the place in the history; its length stands for a new line
	view         logView
	player       local.Player
	log          *feed.Log
	history      *History
	target       entity.ID
}

// promptPrefix starts a line that the player typed.
const promptPrefix = "› "

// History is the lines that were sent, the latest last. It outlives the console.
type History []string

// NewConsole returns the console, showing a log. target is what a bare inspect is about, or zero.
func NewConsole(player local.Player, log *feed.Log, history *History, target entity.ID) *Console {
	return &Console{
		line: ui.TextField{Limit: text.MaxConsole}, historyIndex: len(*history),
		player: player, log: log, history: history, target: target,
	}
}

// Update implements [ui.Screen].
func (c *Console) Update(u *ui.Context) {
	card := u.Bounds().Inset(16, 12)
	card.H *= 0.6
	u.Box(card, ui.Card)
	card = card.Inset(14, 12)
	options := card.CutBottom(22, 4).Inset(4, 0)
	box := card.CutBottom(ui.RowHeight, 8)
	closed := u.CloseButton(box.CutRight(30, 8).Centred(30, 30)) || u.In.PressedWhileTyping(config.Console)
	c.browseHistory(u)
	u.DefaultFocus()
	if u.TextBox(box, &c.line, u.Catalog.Say("$ui_console_hint")) {
		c.send(u)
	}
	c.complete(u, options)
	c.view.layout(u, card.Inset(4, 0), *c.log)
	if closed {
		u.Screens.Pop()
	}
}

func (c *Console) browseHistory(u *ui.Context) {
	history := *c.history
	if u.In.PressedDirection().Y == 0 {
		return
	}
	if to := c.historyIndex + u.TakeDirection().Y; to != c.historyIndex && to >= 0 && to <= len(history) {
		c.historyIndex = to
		c.line.Set(append(slices.Clip(history), "")[to])
	}
}

func (c *Console) send(u *ui.Context) {
	const maxHistory = 100
	line := strings.TrimSpace(c.line.Text())
	if line == "" {
		return
	}
	c.log.Add(promptPrefix+line, u.Seconds)
	history := append(slices.DeleteFunc(*c.history, func(old string) bool { return old == line }), line)
	*c.history = history[max(len(history)-maxHistory, 0):]
	if command, _ := console.Parse(line); command.Verb == console.Inspect && len(command.Args) == 0 && c.target != 0 {
		line += " " + strconv.FormatUint(uint64(c.target), 10)
	}
	c.player.Do(intent.Console{Line: line})
	*c = *NewConsole(c.player, c.log, c.history, c.target)
}

// complete lists the ways in which the line could go on, and when asked types
// as much as they share.
func (c *Console) complete(u *ui.Context, r ui.Rect) {
	options := console.Complete(c.player.View.Content, c.line.Text())
	if c.line.Text() == "" || len(options) == 0 {
		return
	}
	command := input.Next
	if u.In.OnPad() {
		command = input.Eat
	}
	shared, words := options[0], ""
	for i, option := range options {
		for !strings.HasPrefix(option, shared) {
			shared = shared[:len(shared)-1]
		}
		if longer := words + option[strings.LastIndexByte(option, ' ')+1:] + "   "; i < 12 && ui.Width(longer, ui.Body) < r.W-60 {
			words = longer
		}
	}
	u.Hint(r, ui.Hint{Glyph: u.In.CommandGlyph(u.Catalog, command), Label: words}, ui.Muted)
	if len(options) == 1 {
		shared += " "
	}
	if u.Triggered(command) && len(shared) >= len(c.line.Text()) {
		c.line.Set(shared)
	}
}
