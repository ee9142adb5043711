package chat

import (
	"slices"
	"strings"

	"hearthbond/game/input"
	"hearthbond/scenes/internal/feed"
	"hearthbond/scenes/internal/ui"
)

// transcript shows a whole log, the newest line at the bottom.
type transcript struct {
	skipped int // how many of the newest lines are scrolled out of sight
}

func (t *transcript) layout(u *ui.Context, r ui.Rect, messages feed.Log) {
	const page = 8
	style := ui.Body.Sized(16)
	t.skipped += 2 * u.In.Mouse().Notches
	if u.Asked(input.PreviousTab) {
		t.skipped += page
	}
	if u.Asked(input.NextTab) {
		t.skipped -= page
	}
	room := int(r.H / style.Leading())
	var lines []string // the newest first
	for _, m := range slices.Backward(messages) {
		if len(lines) >= max(t.skipped, 0)+room {
			break
		}
		wrapped := ui.Wrap(m.Text, r.W, style)
		slices.Reverse(wrapped)
		lines = append(lines, wrapped...)
	}
	t.skipped = max(min(t.skipped, len(lines)-room), 0)
	for _, line := range lines[t.skipped:min(t.skipped+room, len(lines))] {
		colour := ui.Cream
		if strings.HasPrefix(line, echo) {
			colour = ui.Gold
		}
		u.Label(r.CutBottom(style.Leading(), 0), line, style.In(colour))
	}
}
