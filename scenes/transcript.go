package scenes

import (
	"slices"
	"strings"

	"hearthbond/game/input"
	"hearthbond/scenes/internal/kit"
)

// transcript shows a whole board, the newest line at the bottom.
type transcript struct {
	skipped int // how many of the newest lines are scrolled out of sight
}

func (t *transcript) lay(ui *kit.UI, r kit.Rect, messages board) {
	const page = 8
	style := kit.Body.Sized(16)
	t.skipped += 2 * ui.In.Mouse().Notches
	if ui.Asked(input.PreviousTab) {
		t.skipped += page
	}
	if ui.Asked(input.NextTab) {
		t.skipped -= page
	}
	room := int(r.H / style.Leading())
	var lines []string // the newest first
	for _, m := range slices.Backward(messages) {
		if len(lines) >= max(t.skipped, 0)+room {
			break
		}
		wrapped := kit.Wrap(m.text, r.W, style)
		slices.Reverse(wrapped)
		lines = append(lines, wrapped...)
	}
	t.skipped = max(min(t.skipped, len(lines)-room), 0)
	for _, line := range lines[t.skipped:min(t.skipped+room, len(lines))] {
		colour := kit.Cream
		if strings.HasPrefix(line, echo) {
			colour = kit.Gold
		}
		ui.Label(r.CutBottom(style.Leading(), 0), line, style.In(colour))
	}
}
