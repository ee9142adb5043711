package scenes

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
)

// settings edits the rows of the settings table.
type settings struct {
	tabs    []settingsTab
	tab     int
	scroll  kit.Scroll
	placed  bool // the focus has been put on a row of this tab
	problem string
	// problemWith names the setting that the problem is about.
	problemWith string
}

type settingsTab struct {
	name  core.Key
	holds func(config.Setting) bool
}

func inSection(name string) func(config.Setting) bool {
	return func(s config.Setting) bool { return s.File == "player" && s.Section == name }
}

func hostFile(name string) func(config.Setting) bool {
	return func(s config.Setting) bool { return s.File == name && s.Owner == config.OwnerHost }
}

// newSettings leaves out the host's settings for a guest, since only the host's copy counts.
func newSettings(s *Stage) *settings {
	tabs := []settingsTab{
		// The window's size is set by dragging it.
		{"$ui_tab_video", func(s config.Setting) bool { return inSection("Video")(s) && s.Key != "Width" && s.Key != "Height" }},
		{"$ui_tab_sound", inSection("Sound")},
		{"$ui_tab_comfort", inSection("Accessibility")},
		{"$ui_tab_keyboard", func(s config.Setting) bool { return s.Kind == config.KeyBinding }},
		{"$ui_tab_pad", inSection("Pad")},
	}
	if s.play == nil || s.play.session.Hosting() {
		tabs = append(tabs, settingsTab{"$ui_town_portal", hostFile("townportal")},
			settingsTab{"$ui_bonds", hostFile("tamebond")}, settingsTab{"$ui_tab_server", hostFile("server")})
	}
	return &settings{tabs: tabs}
}

func (t *settings) lay(s *Stage, ui *kit.UI) {
	inside := s.window(say("$ui_settings"), 1100, 600)
	names := make([]string, len(t.tabs))
	for i, tab := range t.tabs {
		names[i] = say(tab.name)
	}
	if ui.Tabs(inside.CutTop(38, 14), names, &t.tab) {
		t.scroll, t.placed = kit.Scroll{}, false
	}
	rows := slices.DeleteFunc(config.Table(s.settings), func(row config.Setting) bool { return !t.tabs[t.tab].holds(row) })
	side := inside.CutRight(320, 18)
	shown := -1
	ui.List(inside, &t.scroll, len(rows), 37, func(i int, at kit.Rect) {
		if t.layRow(s, at, rows[i]) {
			shown = i
		}
	})
	if rows[0].Owner == config.OwnerPlayer && ui.Button(side.CutBottom(38, 8), say("$ui_restore_all")) {
		s.open(&question{text: say("$ui_restore_question", names[t.tab]), deed: say("$ui_restore_all"), yes: func() { restore(s, rows) }})
	}
	if note := sheet(ui, side); shown >= 0 {
		t.layNote(s, note, rows[shown])
		t.offerDefault(s, rows[shown])
	} else {
		ui.Paragraph(&note, say("$ui_settings_about"), inkBody.Sized(17), 0)
		usualFooter(ui)
	}
}

// restore puts rows back to their defaults. No row has the focus meanwhile, so
// a failure cannot wait in the note beside one.
func restore(s *Stage, rows []config.Setting) {
	for _, row := range rows {
		if err := s.launcher.Set(row.Name(), row.Value(config.Defaults())); err != nil {
			s.Report(err)
			return
		}
	}
}

var wordStart = regexp.MustCompile(`([a-z])([A-Z0-9])`)

// caption makes words of a setting's key. A key that would be unclear alone keeps its section.
func caption(row config.Setting) string {
	if row.File == "townportal" && row.Kind == config.KeyBinding {
		return say("$ui_town_portal")
	}
	words := wordStart.ReplaceAllString(row.Key, "${1} ${2}")
	words = words[:1] + strings.ToLower(words[1:])
	if row.Owner == config.OwnerHost && row.Section != "Server" {
		return row.Section + ": " + words
	}
	return words
}

// layRow reports whether the row has the focus.
func (t *settings) layRow(s *Stage, r kit.Rect, row config.Setting) bool {
	ui, text := &s.ui, row.Text(s.settings)
	ui.Tinted(r, kit.Flat, kit.Night.Faded(0.22))
	control := r.CutRight(340, 10)
	if !t.placed {
		t.placed = true
		ui.FocusOn(control)
	}
	style := kit.Body
	if len(row.Conflicts(s.settings)) > 0 {
		style.Colour = kit.Bad
		ui.Icon(r.CutRight(22, 4), "ui/blocked", kit.White)
	}
	ui.Label(r.Inset(12, 0), caption(row), style)
	switch row.Kind {
	case config.Switch:
		on, word := text == "true", say("$ui_off")
		if on {
			word = say("$ui_on")
		}
		if ui.Toggle(control, word, &on).Pressed {
			t.set(s, row, strconv.FormatBool(on))
		}
	case config.Choice:
		if turn := ui.Stepper(control, text); turn != 0 {
			next := (slices.Index(row.Choices, text) + turn + len(row.Choices)) % len(row.Choices)
			t.set(s, row, config.Quote(row.Choices[next]))
		}
	case config.Number:
		t.layNumber(s, control, row)
	case config.KeyBinding, config.PadBinding:
		if row.Kind == config.KeyBinding {
			text = keyCaptions(s, text)
		}
		if ui.Button(control, cmp.Or(text, say("$ui_unbound"))) {
			s.open(&rebinding{row: row, began: s.seconds, done: func(chord string) { t.set(s, row, config.Quote(chord)) }})
		}
	default:
		t.layText(s, control, row)
	}
	return ui.Focused() == control
}

// keyCaptions turns a bound chord as its file spells it, "H + LeftAlt", into
// the words of the hints, "Alt + H".
func keyCaptions(s *Stage, spelt string) string {
	for _, chord := range s.settings.Player.Keys {
		if chord.Press != "" && chord.String() == spelt {
			return strings.Join(input.KeyGlyph(append(slices.Clone(chord.Held), chord.Press)...).Names, " + ")
		}
	}
	return spelt
}

func (t *settings) layNumber(s *Stage, r kit.Rect, row config.Setting) {
	const mostSteps = 100
	ui, before := &s.ui, row.Number(s.settings)
	after := before
	switch {
	case row.Max <= 1:
		after = ui.Slider(r, whole(before*100)+"%", before, row.Min, row.Max, row.Step)
	case (row.Max-row.Min)/row.Step <= mostSteps:
		after = min(max(before+row.Step*float64(ui.Stepper(r, row.Text(s.settings))), row.Min), row.Max)
	default:
		t.layText(s, r, row)
	}
	if after != before {
		t.set(s, row, strconv.FormatFloat(math.Round(after*1e6)/1e6, 'f', -1, 64))
	}
}

func (t *settings) layText(s *Stage, r kit.Rect, row config.Setting) {
	const longest = 4000
	text := row.Text(s.settings)
	if s.ui.Row(r, false).Pressed {
		s.open(newPrompt(caption(row), text, longest, func(typed string) {
			if _, err := strconv.ParseFloat(typed, 64); err != nil || row.Kind != config.Number {
				typed = config.Quote(typed)
			}
			t.set(s, row, typed)
		}))
	}
	s.ui.Label(r.Inset(12, 0), text, kit.Body.At(kit.Centre))
}

func (t *settings) set(s *Stage, row config.Setting, value string) {
	t.problem, t.problemWith = "", row.Name()
	if err := s.launcher.Set(row.Name(), value); err != nil {
		t.problem = err.Error()
	}
}

func (t *settings) layNote(s *Stage, note kit.Rect, row config.Setting) {
	ui := &s.ui
	ui.Paragraph(&note, caption(row), inkHeading, 6)
	ui.Paragraph(&note, row.Comment, inkBody.Sized(17), 10)
	if row.Kind == config.Number && row.Max > 1 || row.Kind == config.Text || row.Kind == config.List {
		// Only a file needs the quotes: typed here, they would be part of the text.
		ui.Paragraph(&note, say("$ui_allowed", strings.TrimSuffix(row.Allowed, ", in double quotes")), inkSmall, 10)
	}
	var rivals []string
	for _, rival := range row.Conflicts(s.settings) {
		rivals = append(rivals, caption(rival))
	}
	if len(rivals) > 0 {
		ui.Paragraph(&note, say("$ui_conflict", content.List(rivals)), inkBody.In(kit.InkBad), 10)
	}
	if t.problemWith == row.Name() {
		ui.Paragraph(&note, t.problem, inkBody.In(kit.InkBad), 0)
	}
}

// offerDefault lets the player put a setting back, or unbind it. A list, such as
// the bans, is too much to lose to one press.
func (t *settings) offerDefault(s *Stage, row config.Setting) {
	ui := &s.ui
	hints := []kit.Hint{ui.Says(input.Confirm, say("$ui_change"))}
	if row.Kind != config.List {
		hints = append(hints, ui.Says(input.Transfer, say("$ui_restore")))
		if ui.Asked(input.Transfer) {
			t.set(s, row, row.Value(config.Defaults()))
		}
	}
	if row.Kind == config.KeyBinding || row.Kind == config.PadBinding {
		hints = append(hints, ui.Says(input.Discard, say("$ui_unbind")))
		if ui.Asked(input.Discard) {
			t.set(s, row, config.Quote(""))
		}
	}
	ui.Footer(append(hints, ui.Says(input.Back, say("$ui_back")))...)
}
