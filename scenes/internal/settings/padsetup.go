package settings

import (
	"math"
	"slices"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/ui"
)

// PadSetup watches the pads that the game has no layout for. When a button of
// one is pressed, it asks for each part in turn, and saves the answers.
type PadSetup struct {
	screens *ui.ScreenStack
	current *config.Settings
	save    func(key, value string) error

	pads   map[int]watchedPad
	asking *padQuestions // nil while no pad is being set up
}

type watchedPad struct {
	atRest input.RawPad // as it was when first seen
	moved  config.PadSource
}

// NewPadSetup returns a setup that shows its questions over some screens.
func NewPadSetup(screens *ui.ScreenStack, current *config.Settings, save func(key, value string) error) *PadSetup {
	return &PadSetup{screens: screens, current: current, save: save}
}

// Update takes the state of the pads that have no layout.
func (s *PadSetup) Update(devices input.Reading, now float64) {
	before := s.pads
	s.pads = map[int]watchedPad{}
	for _, pad := range devices.Raw {
		last, seen := before[pad.ID]
		rest := last.atRest
		if !seen || rest.Model != pad.Model {
			rest = pad
		}
		// A button that was down at first, as the one that woke the pad, rests once it is up.
		rest.Buttons = slices.Clone(rest.Buttons)
		for i := range min(len(rest.Buttons), len(pad.Buttons)) {
			rest.Buttons[i] = rest.Buttons[i] && pad.Buttons[i]
		}
		moved := pad.Moved(rest)
		s.pads[pad.ID] = watchedPad{rest, moved}
		switch {
		case devices.Keyboard.Unfocused:
		case s.asking != nil && s.asking.id == pad.ID:
			s.asking.take(moved, now)
		case s.asking == nil && moved != last.moved && moved.Full != 0 && !moved.Axis:
			s.asking = &padQuestions{setup: s, id: pad.ID, name: pad.Name, layout: config.PadLayout{Model: pad.Model}, since: now}
			s.screens.QueueModal(s.asking)
		}
	}
}

// padQuestions is the screen that asks for the parts of one pad. It gives up by
// itself, since the pad cannot yet say so.
type padQuestions struct {
	setup  *PadSetup
	id     int
	name   string
	layout config.PadLayout
	part   int     // an index in [config.PadParts], and past them the last question
	since  float64 // when the last answer came
	ready  bool    // all has been let go since then
	kept   bool
}

// take hears what is moved on the pad, if anything. The first button skips a part, and in the end keeps the answers.
func (q *padQuestions) take(moved config.PadSource, now float64) {
	fresh := q.ready && moved.Full != 0
	if q.ready = moved.Full == 0; !fresh {
		return
	}
	parts, first := config.PadParts(), q.part > 0 && moved == q.layout.Sources[0]
	switch {
	case q.part == len(parts):
		q.kept = first
		return
	case first:
	case isAxis(parts[q.part]) && (!moved.Axis || moved.Rest != 0), slices.Contains(q.layout.Sources[:], moved):
		return
	default:
		q.layout.Sources[q.part] = moved
	}
	q.part, q.since = q.part+1, now
}

func isAxis(part config.PadPart) bool {
	return slices.Contains([]config.PadPart{config.PadLeftX, config.PadLeftY, config.PadRightX, config.PadRightY}, part)
}

var padQuestionKeys = []text.Key{
	"$pad_ask_a", "$pad_ask_b", "$pad_ask_x", "$pad_ask_y", "$pad_ask_l1", "$pad_ask_r1", "$pad_ask_l2", "$pad_ask_r2",
	"$pad_ask_l3", "$pad_ask_r3", "$pad_ask_select", "$pad_ask_start", "$pad_ask_up", "$pad_ask_down", "$pad_ask_left", "$pad_ask_right",
	"$pad_ask_left_x", "$pad_ask_left_y", "$pad_ask_right_x", "$pad_ask_right_y", "$pad_ask_keep",
}

func (q *padQuestions) Update(u *ui.Context) {
	const patience = 12 // seconds
	left, centred := q.since+patience-u.Seconds, ui.Small.Aligned(ui.Centre)
	inside, closed := u.Window(u.DimAndCentre(620, 330), u.Catalog.Say("$pad_setup"))
	u.Label(inside.CutTop(22, 10), q.name, centred)
	u.Label(inside.CutBottom(24, 6), u.Catalog.Say("$ui_press_patience", text.Number(math.Ceil(left))), centred)
	u.Gauge(inside.CutBottom(16, 8).Inset(90, 0), float64(q.part)/float64(len(config.PadParts())), ui.Gold)
	if skip := inside.CutBottom(42, 4); q.part > 0 && q.part < len(config.PadParts()) {
		u.Paragraph(&skip, u.Catalog.Say("$pad_skip"), centred, 0)
	}
	u.Paragraph(&inside, u.Catalog.Say(padQuestionKeys[q.part]), ui.Heading.Aligned(ui.Centre), 0)
	if !q.kept && !closed && left > 0 {
		return
	}
	u.Screens.CloseModal()
	if q.setup.asking = nil; q.kept {
		if err := q.setup.save(config.WithPadLayout(q.setup.current.Player, q.layout)); err != nil {
			dialog.ShowError(u.Screens, err)
		}
	}
}
