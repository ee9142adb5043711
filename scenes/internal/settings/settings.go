// Package settings is the screen that edits the settings table.
package settings

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/text/catalog"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/format"
	"hearthbond/scenes/internal/ui"
)

// Screen edits the rows of the settings table.
type Screen struct {
	schema  *config.Schema
	current *config.Settings
	save    func(key, value string) error

	tabs        []tab
	tab         int
	scroll      ui.Scroll
	focusPlaced bool // the focus has been put on a row of this tab
	errText     string
	// errSetting names the setting that errText is about.
	errSetting string
}

type tab struct {
	name     text.Key
	includes func(config.Setting) bool
}

func inSection(name string) func(config.Setting) bool {
	return func(s config.Setting) bool { return s.File == "player" && s.Section == name }
}

func hostFile(name string) func(config.Setting) bool {
	return func(s config.Setting) bool { return s.File == name && s.Owner == config.OwnerHost }
}

// New returns a screen that shows current, which its owner keeps up to date, and
// changes it through save. A guest is not offered the host's settings, since only
// the host's copy counts.
func New(schema *config.Schema, current *config.Settings, save func(key, value string) error, guest bool) *Screen {
	tabs := []tab{
		// The window's size is set by dragging it.
		{"$ui_tab_video", func(s config.Setting) bool {
			return s.IsLanguage() || inSection("Video")(s) && s.Key != "Width" && s.Key != "Height"
		}},
		{"$ui_tab_sound", inSection("Sound")},
		{"$ui_tab_comfort", inSection("Accessibility")},
		{"$ui_tab_travel", inSection("Travel")},
		{"$ui_tab_keyboard", func(s config.Setting) bool { return s.Kind == config.KeyBinding }},
		{"$ui_tab_pad", inSection("Pad")},
	}
	if !guest {
		tabs = append(tabs, tab{"$ui_town_portal", hostFile("townportal")},
			tab{"$ui_bonds", hostFile("tamebond")}, tab{"$ui_tab_server", hostFile("server")})
	}
	return &Screen{schema: schema, current: current, save: save, tabs: tabs}
}

// Update implements [ui.Screen].
func (s *Screen) Update(u *ui.Context) {
	inside := u.ShrinkingWindow(u.Catalog.Say("$ui_settings"), 1100, 600)
	names := make([]string, len(s.tabs))
	for i, tab := range s.tabs {
		names[i] = u.Catalog.Say(tab.name)
	}
	if u.Tabs(inside.CutTop(38, 14), names, &s.tab) {
		s.scroll, s.focusPlaced = ui.Scroll{}, false
	}
	rows := slices.DeleteFunc(s.schema.Table(*s.current), func(row config.Setting) bool { return !s.tabs[s.tab].includes(row) })
	side := inside.CutRight(320, 18)
	shown := -1
	u.List(inside, &s.scroll, len(rows), 37, func(i int, at ui.Rect) {
		if s.layoutRow(u, at, rows[i]) {
			shown = i
		}
	})
	if u.Button(side.CutBottom(38, 8), u.Catalog.Say("$ui_restore_all")) {
		question, restored := u.Catalog.Say("$ui_restore_question", text.Verbatim(names[s.tab])), slices.DeleteFunc(slices.Clone(rows), admitsPlayers)
		if len(restored) < len(rows) {
			question += "\n" + u.Catalog.Say("$ui_restore_spares")
		}
		u.Screens.Push(dialog.NewConfirm(question, u.Catalog.Say("$ui_restore_all"), func() { s.restore(u, restored) }))
	}
	if panel := u.Parchment(side); shown >= 0 {
		s.layoutHelp(u, panel, rows[shown])
		s.layoutFooter(u, rows[shown])
	} else {
		u.Paragraph(&panel, u.Catalog.Say("$ui_settings_about"), ui.InkBody.Sized(17), 0)
		u.DefaultFooter()
	}
}

// admitsPlayers reports whether a row holds the password, or a list of players.
func admitsPlayers(row config.Setting) bool {
	return row.Secret || row.Kind == config.List && row.Subject == config.NoSubject
}

// restore puts rows back to their defaults. No row has the focus meanwhile, so
// a failure cannot wait in the help beside one.
func (s *Screen) restore(u *ui.Context, rows []config.Setting) {
	for _, row := range rows {
		if err := s.save(row.Name(), row.Value(config.Defaults())); err != nil {
			dialog.ShowError(u.Screens, err)
			return
		}
	}
}

// choiceLabel names the value of a choice. A language that is chosen is the one in use.
func choiceLabel(tr *catalog.Catalog, row config.Setting, choice string) string {
	switch {
	case !row.IsLanguage():
		return tr.Words(row.ChoiceLabel(choice))
	case choice == config.SystemLanguage:
		return tr.Say("$ui_system_language", text.Verbatim(tr.LanguageName()))
	}
	return tr.LanguageName()
}

// layoutRow reports whether the row has the focus.
func (s *Screen) layoutRow(u *ui.Context, r ui.Rect, row config.Setting) bool {
	text := row.Text(*s.current)
	u.ColouredBox(r, ui.Solid, ui.Black.Faded(0.22))
	control := r.CutRight(min(340, r.W*0.52), 10)
	if !s.focusPlaced {
		s.focusPlaced = true
		u.FocusOn(control)
	}
	style := ui.Body
	if len(s.schema.Conflicts(row, *s.current)) > 0 {
		style.Colour = ui.Bad
		u.Icon(r.CutRight(22, 4), "ui/blocked", ui.White)
	}
	u.Label(r.Inset(12, 0), u.Catalog.Words(row.Label()), style)
	switch row.Kind {
	case config.Switch:
		on, word := text == "true", u.Catalog.Say("$ui_off")
		if on {
			word = u.Catalog.Say("$ui_on")
		}
		if u.Toggle(control, word, &on).Pressed {
			s.set(row, strconv.FormatBool(on))
		}
	case config.Choice:
		if turn := u.Stepper(control, choiceLabel(u.Catalog, row, text)); turn != 0 {
			next := (slices.Index(row.Choices, text) + turn + len(row.Choices)) % len(row.Choices)
			s.set(row, config.Quote(row.Choices[next]))
		}
	case config.Number:
		s.layoutNumber(u, control, row)
	case config.KeyBinding, config.PadBinding:
		text = s.chordLabel(u, row, text)
		if u.Button(control, cmp.Or(text, u.Catalog.Say("$ui_unbound"))) {
			u.Screens.Push(&rebinding{row: row, began: u.Seconds, done: func(chord string) { s.set(row, config.Quote(chord)) }})
		}
	default:
		if row.Subject == config.NoSubject {
			s.layoutText(u, control, row)
		} else {
			s.layoutSubject(u, control, row)
		}
	}
	return u.Focused() == control
}

// chordLabel turns a bound chord as its file spells it, "H + LeftAlt", into
// the words of the hints, "Alt + H".
func (s *Screen) chordLabel(u *ui.Context, row config.Setting, written string) string {
	for action := range config.NumActions {
		if chord := s.current.Player.Keys[action]; row.Kind == config.KeyBinding && chord.String() == written {
			return strings.Join(u.In.KeyChordGlyph(u.Catalog, chord).Names, " + ")
		}
		if chord := s.current.Player.Pad[action]; row.Kind == config.PadBinding && chord.String() == written {
			return strings.Join(u.In.PadChordGlyph(u.Catalog, chord).Names, " + ")
		}
	}
	return written
}

func (s *Screen) layoutNumber(u *ui.Context, r ui.Rect, row config.Setting) {
	const maxSteps = 100
	before := row.Number(*s.current)
	after := before
	switch {
	case row.Max <= 1:
		after = u.Slider(r, format.Round(before*100)+"%", before, row.Min, row.Max, row.Step)
	case (row.Max-row.Min)/row.Step <= maxSteps:
		after = min(max(before+row.Step*float64(u.Stepper(r, u.Catalog.Words(text.Number(before)))), row.Min), row.Max)
	default:
		s.layoutText(u, r, row)
	}
	if after != before {
		s.set(row, strconv.FormatFloat(math.Round(after*1e6)/1e6, 'f', -1, 64))
	}
}

func (s *Screen) layoutText(u *ui.Context, r ui.Rect, row config.Setting) {
	const room = 4000 // characters, beyond those that it has
	value := row.Text(*s.current)
	if u.Row(r, false).Pressed {
		u.Screens.Push(dialog.NewPrompt(u.Catalog.Words(row.Label()), value, len(value)+room, func(typed string) {
			if _, err := strconv.ParseFloat(typed, 64); err != nil || row.Kind != config.Number {
				typed = config.Quote(typed)
			}
			s.set(row, typed)
		}))
	}
	shown := value
	switch {
	case value == "":
		shown = u.Catalog.Say("$ui_none")
	case row.Secret:
		shown = config.Mask
	case row.Kind == config.List:
		shown = u.Catalog.Say("$ui_entries", text.Count(strings.Count(value, ",")+1))
	}
	u.Label(r.Inset(12, 0), shown, ui.Body.Aligned(ui.Centre))
}

func (s *Screen) set(row config.Setting, value string) {
	s.errText, s.errSetting = "", row.Name()
	if err := s.save(row.Name(), value); err != nil {
		s.errText = err.Error()
	}
}

func (s *Screen) layoutHelp(u *ui.Context, panel ui.Rect, row config.Setting) {
	u.Paragraph(&panel, u.Catalog.Words(row.Label()), ui.InkHeading, 6)
	u.Paragraph(&panel, u.Catalog.Words(row.Help()), ui.InkBody.Sized(17), 10)
	if limits := row.Limits(); !limits.Empty() {
		u.Paragraph(&panel, u.Catalog.Say("$ui_allowed", limits), ui.InkSmall, 10)
	}
	var conflicts []text.Message
	for _, conflict := range s.schema.Conflicts(row, *s.current) {
		conflicts = append(conflicts, conflict.Label())
	}
	if len(conflicts) > 0 {
		u.Paragraph(&panel, u.Catalog.Say("$ui_conflict", text.List(conflicts...)), ui.InkBody.Coloured(ui.InkBad), 10)
	}
	if s.errSetting == row.Name() {
		u.Paragraph(&panel, s.errText, ui.InkBody.Coloured(ui.InkBad), 0)
	}
}

// restoreRow asks first about text and lists, which are too much to lose to one press.
func (s *Screen) restoreRow(u *ui.Context, row config.Setting) {
	usual := row.Value(config.Defaults())
	if row.Kind != config.Text && row.Kind != config.List || row.Value(*s.current) == usual {
		s.set(row, usual)
		return
	}
	u.Screens.Push(dialog.NewConfirm(u.Catalog.Say("$ui_restore_one_question", row.Label()), u.Catalog.Say("$ui_restore"), func() { s.set(row, usual) }))
}

// layoutFooter lets the player put a setting back, or unbind it.
func (s *Screen) layoutFooter(u *ui.Context, row config.Setting) {
	hints := []ui.Hint{u.CommandHint(input.Confirm, "$ui_change"), u.CommandHint(input.Transfer, "$ui_restore")}
	if u.Triggered(input.Transfer) {
		s.restoreRow(u, row)
	}
	if row.Kind == config.KeyBinding || row.Kind == config.PadBinding {
		hints = append(hints, u.CommandHint(input.Discard, "$ui_unbind"))
		if u.Triggered(input.Discard) {
			s.set(row, config.Quote(""))
		}
	}
	u.Footer(append(hints, u.CommandHint(input.Back, "$ui_back"))...)
}
