package scenes

import (
	"strconv"

	"hearthbond/config"
	"hearthbond/scenes/internal/kit"
)

// players lists who is in the world.
type players struct{ scroll kit.Scroll }

func (l *players) lay(s *Stage, ui *kit.UI) {
	view := s.play.view
	inside := s.window(say("$ui_players"), 620, 480)
	ui.List(inside, &l.scroll, len(view.Roster), 44, func(i int, at kit.Rect) {
		fellow := view.Roster[i]
		ui.Row(at, fellow.ID == view.Self.ID)
		at = at.Inset(16, 0)
		ui.Label(at.CutRight(76, 8), say("$ui_ping", strconv.Itoa(fellow.PingMillis)), kit.Small.At(kit.Right))
		if badge := at.CutRight(60, 8); fellow.Admin {
			ui.Label(badge, say("$ui_admin"), kit.Small.In(kit.Gold).At(kit.Right))
		}
		ui.Label(at, fellow.Name, kit.Heading.Sized(19))
	})
	backFooter(ui)
	if s.controls.Pressed(config.PlayerList) {
		s.back()
	}
}
