package play

import (
	"slices"

	"hearthbond/config"
	"hearthbond/gameplay/console"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/format"
	"hearthbond/scenes/internal/settings"
	"hearthbond/scenes/internal/ui"
)

// pauseMenu is the menu in play. It stops a private world, once everyone there has it open.
type pauseMenu struct{ scene *Scene }

func (m pauseMenu) Update(u *ui.Context) {
	s, title := m.scene, u.Catalog.Say("$ui_menu")
	if s.pane.Paused {
		title = u.Catalog.Say("$ui_paused")
	}
	column := u.CentredWindow(title, 800, 640)
	m.layoutInfo(u, u.Parchment(column.CutRight(420, 20)))
	u.DefaultFooter()
	if u.PrimaryButton(column.CutTop(48, 10), u.Catalog.Say("$ui_resume"), true) || u.In.Pressed(config.Menu) {
		u.Screens.Pop()
	}
	leave := column.CutBottom(ui.RowHeight, 4)
	u.MenuItems(&column, m.entries(u))
	if u.Button(leave, u.Catalog.Say("$ui_leave")) {
		m.leave(u)
	} else if u.In.Pressed(config.Console) {
		u.Screens.Replace(s.newConsole())
	}
}

func (m pauseMenu) entries(u *ui.Context) []ui.MenuItem {
	s := m.scene
	say := func(verb console.Verb) func() {
		return func() { s.player.Do(intent.Console{Line: string(verb)}); u.Screens.Clear() }
	}
	entries := []ui.MenuItem{
		{Label: u.Catalog.Say("$ui_journal"), Do: func() { u.Screens.Push(s.journal) }},
		{Label: u.Catalog.Say("$ui_players"), Do: func() { u.Screens.Push(&playerList{view: s.player.View}) }},
		{Label: u.Catalog.Say("$ui_chat"), Do: func() { u.Screens.Replace(s.newChat()) }},
		{Label: u.Catalog.Say("$ui_console"), Do: func() { u.Screens.Replace(s.newConsole()) }},
		{Label: u.Catalog.Say("$ui_stuck"), Do: say(console.Stuck)},
		{Label: u.Catalog.Say("$ui_report"), Do: say(console.Record)},
		{Label: u.Catalog.Say("$ui_overlay"), Do: func() { s.placement.Toggle(); u.Screens.Clear() }},
		{Label: u.Catalog.Say("$ui_settings"), Do: func() {
			u.Screens.Push(settings.New(s.deps.Schema, s.deps.Settings, s.deps.Launcher.Set, !s.session.Hosting()))
		}},
	}
	if s.pane.RemoveUnplugged != nil && !s.pane.PadLost {
		entries = slices.Insert(entries, 0, ui.MenuItem{Label: u.Catalog.Say("$ui_split_remove"), Do: s.pane.RemoveUnplugged})
	}
	if s.player.View.Self.Admin {
		entries = append(entries, ui.MenuItem{Label: u.Catalog.Say("$ui_difficulty"), Do: func() {
			u.Screens.Push(dialog.NewDifficulty(s.player.View.Globals.Difficulty, func(line string) { s.player.Do(intent.Console{Line: line}); u.Screens.Clear() }))
		}})
	}
	if s.placement.Shown {
		entries = append(entries, ui.MenuItem{Label: u.Catalog.Say("$place_save"), Do: func() { s.savePlacement(); u.Screens.Clear() }})
	}
	switch {
	case s.open:
		entries = append(entries, ui.MenuItem{Label: u.Catalog.Say("$ui_invite_friends"), Do: func() { s.invite(u) }})
	case s.session.Hosting():
		entries = append(entries, ui.MenuItem{Label: u.Catalog.Say("$ui_open_to_friends"), Do: func() { s.invite(u) }})
	}
	return entries
}

func (m pauseMenu) leave(u *ui.Context) {
	switch s := m.scene; {
	case s.session.Hosting() && len(s.player.View.Roster) > 1:
		u.Screens.Push(dialog.NewConfirm(u.Catalog.Say("$ui_leave_guests"), u.Catalog.Say("$ui_leave"), s.deps.Leave))
	case s.pane.split() && !s.pane.Guest:
		u.Screens.Push(dialog.NewConfirm(u.Catalog.Say("$ui_split_leave"), u.Catalog.Say("$ui_leave"), s.deps.Leave))
	default:
		s.deps.Leave()
	}
}

var controlHints = []struct {
	action config.Action
	label  text.Key
}{
	{config.Use, "$ui_use"}, {config.Attack, "$ui_attack"}, {config.SecondAttack, "$ui_second_attack"}, {config.Block, "$ui_block"}, {config.Dodge, "$ui_dodge"},
	{config.Run, "$ui_run"}, {config.Eat, "$ui_eat"}, {config.Whistle, "$ui_whistle"}, {config.BuildMenu, "$ui_build"},
	{config.Inventory, "$ui_pack"}, {config.Map, "$ui_map"}, {config.Stow, "$ui_stow"}, {config.Sheathe, "$ui_sheathe"}, {config.TownPortal, "$ui_town_portal"},
}

func (m pauseMenu) layoutInfo(u *ui.Context, panel ui.Rect) {
	s := m.scene
	u.Label(panel.CutTop(34, 0), s.player.View.WorldName, ui.InkHeading.Sized(24).Aligned(ui.Centre))
	u.Label(panel.CutTop(20, 0), format.DayAndHour(u.Catalog, s.player.View.Time), ui.InkSmall.Aligned(ui.Centre))
	u.Label(panel.CutTop(20, 6), u.Catalog.Words(s.player.View.Globals.Difficulty.Describe()), ui.InkSmall.Aligned(ui.Centre))
	keys := panel.CutBottom(float64(len(controlHints))/2*28, 6)
	for i, each := range controlHints {
		row := ui.Rect{X: keys.X, Y: keys.Y + float64(i/2)*28, W: keys.W, H: 28}
		u.Hint(row.Column(i%2, 2, 8), u.ActionHint(u.In, each.action, text.Say(each.label)), ui.Ink)
	}
	u.Divider(panel.CutBottom(16, 4), ui.White)
	switch centred := ui.InkBody.Aligned(ui.Centre); {
	case s.open:
		u.Paragraph(&panel, u.Catalog.Say("$ui_open_about"), centred, 0)
	case s.pane.Paused:
		u.Paragraph(&panel, u.Catalog.Say("$ui_paused_about"), centred, 0)
	case s.pane.Private:
		u.Paragraph(&panel, u.Catalog.Say("$ui_split_about"), centred, 0)
	default:
		u.Paragraph(&panel, u.Catalog.Say("$ui_guest_about"), centred, 0)
	}
	if !s.pane.split() {
		panel.CutTop(8, 0)
		u.Paragraph(&panel, u.Catalog.Say("$ui_split_invite"), ui.InkSmall.Aligned(ui.Centre), 0)
	}
}
