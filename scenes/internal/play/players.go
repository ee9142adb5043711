package play

import (
	"hearthbond/config"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/scenes/internal/ui"
)

// playerList lists who is in the world.
type playerList struct {
	view   *view.View
	scroll ui.Scroll
}

func (l *playerList) Update(u *ui.Context) {
	view := l.view
	inside := u.CentredWindow(u.Catalog.Say("$ui_players"), 620, 480)
	u.List(inside, &l.scroll, len(view.Roster), 44, func(i int, at ui.Rect) {
		member := view.Roster[i]
		u.Row(at, member.ID == view.Self.ID)
		at = at.Inset(16, 0)
		u.Label(at.CutRight(76, 8), u.Catalog.Say("$ui_ping", text.Number(member.PingMillis)), ui.Small.Aligned(ui.Right))
		if badge := at.CutRight(60, 8); member.Admin {
			u.Label(badge, u.Catalog.Say("$ui_admin"), ui.Small.Coloured(ui.Gold).Aligned(ui.Right))
		}
		u.Label(at, member.Name, ui.Heading.Sized(19))
	})
	u.BackFooter()
	if u.In.Pressed(config.PlayerList) {
		u.Screens.Pop()
	}
}
