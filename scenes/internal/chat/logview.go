package chat

import (
	"slices"
	"strings"

	"hearthbond/game/input"
	"hearthbond/scenes/internal/feed"
	"hearthbond/scenes/internal/ui"
)

// logView shows a whole log, the newest line at the bottom.
type logView struct {
	scroll int // how many of the newest lines are scrolled out of sight
}

func (t *logView) layout(u *ui.Context, r ui.Rect, messages feed.Log) {
	const page = 8
	style := ui.Body.Sized(16)
	t.scroll += 2 * u.In.Mouse().WheelSteps
	if u.Triggered(input.PreviousTab) {
		t.scroll += page
	}
	if u.Triggered(input.NextTab) {
		t.scroll -= page
	}
	visible := int(r.H / style.LineHeight())
	var lines []string // the newest first
	for _, m := range slices.Backward(messages) {
		if len(lines) >= max(t.scroll, 0)+visible {
			break
		}
		wrapped := ui.Wrap(m.Text, r.W, style)
		slices.Reverse(wrapped)
		lines = append(lines, wrapped...)
	}
	t.scroll = max(min(t.scroll, len(lines)-visible), 0)
	for _, line := range lines[t.scroll:min(t.scroll+visible, len(lines))] {
		colour := ui.Cream
		if strings.HasPrefix(line, promptPrefix) {
			colour = ui.Gold
		}
		u.Label(r.CutBottom(style.LineHeight(), 0), line, style.Coloured(colour))
	}
}
