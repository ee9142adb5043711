package menus

import (
	"hearthbond/gameplay/text"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/ui"
)

// Title is the first screen.
type Title struct {
	deps Deps
	// last is the session that Continue repeats. It has no World if there is none.
	last scenes.SessionOptions
	// stale is set until last has been read, and again by the screens that can rename or delete a save.
	stale bool
}

// NewTitle returns the title screen, which offers to continue the last game.
func NewTitle(deps Deps) *Title { return &Title{deps: deps, stale: true} }

func (t *Title) findLast() {
	// A folder that cannot be read is reported by the screen that lists it.
	characters, _ := t.deps.Launcher.Characters()
	worlds, _ := t.deps.Launcher.Worlds()
	if t.last, t.stale = (scenes.SessionOptions{}), false; len(characters) > 0 && len(worlds) > 0 {
		t.last.Character, t.last.World = characters[0].Name, worlds[0].Name
	}
}

func (t *Title) chooseCharacter(u *ui.Context, next func(u *ui.Context, character string)) {
	t.stale = true
	t.deps.chooseCharacter(u, next)
}

func (t *Title) entries(u *ui.Context) []ui.MenuItem {
	entries := []ui.MenuItem{
		{Label: u.Catalog.Say("$ui_continue"), Do: func() { t.deps.launch(u, t.last) }},
		{Label: u.Catalog.Say("$ui_play"), Do: func() { t.chooseCharacter(u, t.deps.chooseWorld) }},
		{Label: u.Catalog.Say("$ui_join_friend"), Do: func() { t.chooseCharacter(u, t.deps.chooseServer) }},
		{Label: u.Catalog.Say("$ui_settings"), Do: t.deps.OpenSettings},
		{Label: u.Catalog.Say("$place_lab"), Do: t.deps.OpenLab},
		{Label: u.Catalog.Say("$ui_credits"), Do: func() { u.Screens.Push(credits{}) }},
		{Label: u.Catalog.Say("$ui_quit"), Do: t.deps.Quit},
	}
	if t.last.World == "" {
		return entries[1:]
	}
	return entries
}

// Update implements [ui.Screen].
func (t *Title) Update(u *ui.Context) {
	if t.stale {
		t.findLast()
	}
	screen := u.Bounds()
	column := ui.Rect{X: screen.W/2 - 570, Y: screen.H/2 - 325, W: 460, H: 660}
	u.ColouredBox(column.Inset(-230, -260).Moved(-40, 0), ui.SoftShadow, ui.Black.Faded(0.8))
	u.Icon(column.CutTop(120, 0), "ui/emblem", ui.White)
	u.Label(column.CutTop(78, 0), u.Catalog.Say("$ui_game_name"), ui.Title.Sized(72).Aligned(ui.Centre).Outlined())
	u.Divider(column.CutTop(16, 2), ui.White)
	u.Label(column.CutTop(28, 22), u.Catalog.Say("$ui_tagline"), ui.Body.Sized(19).Aligned(ui.Centre).Outlined())

	column = column.Inset(95, 0)
	entries := t.entries(u)
	if u.PrimaryButton(column.CutTop(48, 8), entries[0].Label, true) {
		entries[0].Do()
	}
	if t.last.World != "" {
		caption := u.Catalog.Say("$ui_continue_as", text.Verbatim(t.last.Character), text.Verbatim(t.last.World))
		u.Label(column.CutTop(16, 10).Inset(-40, 0), caption, ui.Small.Aligned(ui.Centre).Outlined())
	}
	u.MenuItems(&column, entries[1:])
}
