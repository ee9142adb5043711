package scenes

import (
	"slices"
	"strconv"
	"strings"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/console"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
)

// terminal is the console: a line to type, over the host's answers.
type terminal struct {
	line     kit.Field
	recalled int // the place in the history; its length stands for a new line
	answers  transcript
}

// echo starts a line that the player typed.
const echo = "› "

func newConsole(p *play) *terminal {
	return &terminal{line: kit.Field{Limit: core.MaxConsole}, recalled: len(p.history)}
}

func (t *terminal) lay(s *Stage, ui *kit.UI) {
	card := ui.Bounds().Inset(16, 12)
	card.H *= 0.6
	ui.Box(card, kit.Card)
	card = card.Inset(14, 12)
	options := card.CutBottom(22, 4).Inset(4, 0)
	box := card.CutBottom(kit.RowHeight, 8)
	closed := ui.Closer(box.CutRight(30, 8).Centred(30, 30)) || s.controls.Dismissed(config.Console)
	t.recall(s)
	ui.Prefer()
	if ui.TextBox(box, &t.line, say("$ui_console_hint")) {
		t.send(s)
	}
	t.complete(ui, options)
	t.answers.lay(ui, card.Inset(4, 0), s.play.feed.replies)
	if closed {
		s.back()
	}
}

func (t *terminal) recall(s *Stage) {
	history := s.play.history
	if s.controls.Step().Y == 0 {
		return
	}
	if to := t.recalled + s.ui.TakeStep().Y; to != t.recalled && to >= 0 && to <= len(history) {
		t.recalled = to
		t.line.Set(append(slices.Clip(history), "")[to])
	}
}

func (t *terminal) send(s *Stage) {
	const remembered = 100
	p, line := s.play, strings.TrimSpace(t.line.Text())
	if line == "" {
		return
	}
	p.feed.replies.post(echo+line, s.seconds)
	p.history = append(slices.DeleteFunc(p.history, func(old string) bool { return old == line }), line)
	p.history = p.history[max(len(p.history)-remembered, 0):]
	if command, _ := console.Parse(line); command.Verb == console.Inspect && len(command.Args) == 0 && p.hover.Target != 0 {
		line += " " + strconv.FormatUint(uint64(p.hover.Target), 10)
	}
	p.conn.Do(core.Console{Line: line})
	*t = *newConsole(p)
}

// complete lists the ways in which the line could go on, and when asked types
// as much as they share.
func (t *terminal) complete(ui *kit.UI, r kit.Rect) {
	options := console.Complete(t.line.Text())
	if t.line.Text() == "" || len(options) == 0 {
		return
	}
	command := input.Next
	if ui.In.OnPad() {
		command = input.Devour
	}
	shared, words := options[0], ""
	for i, option := range options {
		for !strings.HasPrefix(option, shared) {
			shared = shared[:len(shared)-1]
		}
		if longer := words + option[strings.LastIndexByte(option, ' ')+1:] + "   "; i < 12 && kit.Width(longer, kit.Body) < r.W-60 {
			words = longer
		}
	}
	ui.Hint(r, ui.Says(command, words), kit.Muted)
	if len(options) == 1 {
		shared += " "
	}
	if ui.Asked(command) && len(shared) >= len(t.line.Text()) {
		t.line.Set(shared)
	}
}
