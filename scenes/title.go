package scenes

import "hearthbond/scenes/internal/kit"

// title is the first screen.
type title struct {
	// last is the voyage that Continue repeats. It has no World if there is none.
	last Voyage
}

func newTitle(launcher Launcher) *title {
	// A folder that cannot be read is reported by the screen that lists it.
	characters, _ := launcher.Characters()
	worlds, _ := launcher.Worlds()
	if len(characters) == 0 || len(worlds) == 0 {
		return &title{}
	}
	return &title{last: Voyage{Character: characters[0].Name, World: worlds[0].Name}}
}

func (t *title) entries(s *Stage) []entry {
	entries := []entry{
		{say("$ui_continue"), func() { s.launch(t.last) }},
		{say("$ui_play"), func() { chooseCharacter(s, chooseWorld) }},
		{say("$ui_join_friend"), func() { chooseCharacter(s, chooseServer) }},
		{say("$ui_settings"), func() { s.open(newSettings(s)) }},
		{say("$place_lab"), s.OpenLab},
		{say("$ui_credits"), func() { s.open(credits{}) }},
		{say("$ui_quit"), func() { s.quit = true }},
	}
	if t.last.World == "" {
		return entries[1:]
	}
	return entries
}

func (t *title) lay(s *Stage, ui *kit.UI) {
	screen := ui.Bounds()
	column := kit.Rect{X: screen.W/2 - 570, Y: screen.H/2 - 325, W: 460, H: 660}
	ui.Tinted(column.Inset(-230, -260).Moved(-40, 0), kit.Haze, kit.Night.Faded(0.8))
	ui.Icon(column.CutTop(120, 0), "ui/emblem", kit.White)
	ui.Label(column.CutTop(78, 0), say("$ui_game_name"), kit.Title.Sized(72).At(kit.Centre).Outlined())
	ui.Rule(column.CutTop(16, 2), kit.White)
	ui.Label(column.CutTop(28, 22), say("$ui_tagline"), kit.Body.Sized(19).At(kit.Centre).Outlined())

	column = column.Inset(95, 0)
	entries := t.entries(s)
	if ui.Chief(column.CutTop(48, 8), entries[0].label, true) {
		entries[0].do()
	}
	if t.last.World != "" {
		caption := say("$ui_continue_as", t.last.Character, t.last.World)
		ui.Label(column.CutTop(16, 10).Inset(-40, 0), caption, kit.Small.At(kit.Centre).Outlined())
	}
	layEntries(ui, &column, entries[1:])
}
