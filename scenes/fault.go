package scenes

import "hearthbond/scenes/internal/kit"

// fault says what went wrong. A long report scrolls.
type fault struct {
	text   string
	scroll kit.Scroll
}

func (f *fault) lay(s *Stage, ui *kit.UI) {
	const width, tallest = 720, 340
	style := inkBody.Sized(17)
	lines := kit.Wrap(f.text, width-120, style)
	height := min(float64(len(lines))*style.Leading(), tallest)
	inside, closed := ui.Window(s.centre(width, height+200), say("$ui_fault"))
	closed = ui.Chief(inside.CutBottom(44, 14).Inset(240, 0), say("$ui_ok"), true) || closed
	f.scroll.First += ui.TakeStep().Y
	ui.List(sheet(ui, inside), &f.scroll, len(lines), style.Leading()-kit.RowGap, func(i int, at kit.Rect) {
		ui.Label(at.Moved(0, 4), lines[i], style)
	})
	if closed {
		s.faults = s.faults[1:]
		s.controls.Consume()
	}
}
