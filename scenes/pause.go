package scenes

import (
	"strings"

	"hearthbond/config"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
)

// pause is the menu in play. It stops the world of one who plays alone.
type pause struct{}

func (m pause) lay(s *Stage, ui *kit.UI) {
	p, title := s.play, say("$ui_menu")
	if p.paused {
		title = say("$ui_paused")
	}
	column := s.window(title, 800, 596)
	m.layNote(s, sheet(ui, column.CutRight(420, 20)))
	usualFooter(ui)
	if ui.Chief(column.CutTop(48, 10), say("$ui_resume"), true) || s.controls.Pressed(config.Menu) {
		s.back()
	}
	leave := column.CutBottom(kit.RowHeight, 0)
	layEntries(ui, &column, m.entries(s))
	if ui.Button(leave, say("$ui_leave")) {
		m.leave(s)
	} else if s.controls.Pressed(config.Console) {
		s.show(newConsole(p))
	}
}

func (pause) entries(s *Stage) []entry {
	p := s.play
	entries := []entry{
		{say("$ui_journal"), func() { s.open(&journal{}) }},
		{say("$ui_players"), func() { s.open(&players{}) }},
		{say("$ui_chat"), func() { s.show(newChat()) }},
		{say("$ui_console"), func() { s.show(newConsole(p)) }},
		{say("$ui_overlay"), func() { p.placement.toggle(p.conn); s.resume() }},
		{say("$ui_settings"), func() { s.open(newSettings(s)) }},
	}
	if p.placement.shown {
		entries = append(entries, entry{say("$place_save"), func() { p.placement.save(s); s.resume() }})
	}
	if !p.session.Hosting() || len(p.addresses) > 0 {
		return entries
	}
	return append(entries, entry{say("$ui_open_to_friends"), func() {
		if err := p.session.OpenToFriends(); err != nil {
			s.Report(err)
		}
		p.addresses = p.session.Addresses()
	}})
}

func (pause) leave(s *Stage) {
	if s.play.session.Hosting() && len(s.play.view.Roster) > 1 {
		s.open(&question{text: say("$ui_leave_guests"), deed: say("$ui_leave"), yes: s.leave})
		return
	}
	s.leave()
}

var crib = []struct {
	action config.Action
	label  core.Key
}{
	{config.Use, "$ui_use"}, {config.Attack, "$ui_attack"}, {config.Block, "$ui_block"}, {config.Dodge, "$ui_dodge"},
	{config.Run, "$ui_run"}, {config.Eat, "$ui_eat"}, {config.Whistle, "$ui_whistle"}, {config.BuildMenu, "$ui_build"},
	{config.Inventory, "$ui_pack"}, {config.Map, "$ui_map"}, {config.Sheathe, "$ui_sheathe"}, {config.TownPortal, "$ui_town_portal"},
}

func (pause) layNote(s *Stage, note kit.Rect) {
	const mostAddresses = 3
	ui, p := &s.ui, s.play
	ui.Label(note.CutTop(34, 0), p.view.WorldName, inkHeading.Sized(24).At(kit.Centre))
	ui.Label(note.CutTop(22, 8), dayAndHour(p.view.Time), inkSmall.At(kit.Centre))
	keys := note.CutBottom(float64(len(crib))/2*32, 6)
	for i, each := range crib {
		row := kit.Rect{X: keys.X, Y: keys.Y + float64(i/2)*32, W: keys.W, H: 32}
		ui.Hint(row.Column(i%2, 2, 8), kit.Hint{Glyph: ui.In.Glyph(each.action), Label: say(each.label)}, kit.Ink)
	}
	ui.Rule(note.CutBottom(16, 4), kit.White)
	switch centred := inkBody.At(kit.Centre); {
	case len(p.addresses) > 0:
		ui.Paragraph(&note, say("$ui_friends_join"), centred, 2)
		ui.Paragraph(&note, strings.Join(p.addresses[:min(len(p.addresses), mostAddresses)], "\n"), inkHeading.In(kit.InkGood).At(kit.Centre), 4)
		ui.Paragraph(&note, say("$ui_friends_forward"), inkSmall.At(kit.Centre), 0)
	case p.paused:
		ui.Paragraph(&note, say("$ui_paused_about"), centred, 0)
	default:
		ui.Paragraph(&note, say("$ui_guest_about"), centred, 0)
	}
}
