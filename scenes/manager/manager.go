// Package manager runs the screens in the game's window: the menus, and
// the scene in a world for each of up to four players.
package manager

import (
	"errors"
	"image"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/lab"
	"hearthbond/scenes/internal/language"
	"hearthbond/scenes/internal/menus"
	"hearthbond/scenes/internal/play"
	"hearthbond/scenes/internal/settings"
	"hearthbond/scenes/internal/ui"
)

// Manager holds the seats at a window, each with its open screens and the world
// behind them. It is not safe for concurrent use.
type Manager struct {
	content  *content.Registry // this machine's own; a session has its host's
	launcher scenes.Launcher
	mix      mix
	schema   *config.Schema
	settings config.Settings
	language *language.Choice

	devices    input.Devices
	assignment *input.Assignment
	padSetup   *settings.PadSetup
	seats      []*seat
	size       image.Point // of the display, in pixels
	seconds    float64
	activity   activity
	// slow is set once the machine has proved too slow for full effects.
	slow bool

	backdrop menus.Backdrop
	lab      *lab.Lab // nil until it is first opened
	quit     bool
	// background has the launcher's blocking calls that are under way.
	background sync.WaitGroup
}

// New returns a manager that shows the title screen.
func New(defs *content.Registry, launcher scenes.Launcher, speaker scenes.Speaker) *Manager {
	m := newManager(defs, launcher.Settings(), launcher, speaker)
	m.padSetup = settings.NewPadSetup(m.first().screens, &m.settings, launcher.Set)
	m.first().screens.Push(menus.NewTitle(m.menuDeps(m.first())))
	return m
}

// newManager returns a manager with one seat and no screen. One that is only drawn needs no launcher or speaker.
func newManager(defs *content.Registry, current config.Settings, launcher scenes.Launcher, speaker scenes.Speaker) *Manager {
	m := &Manager{
		content: defs, launcher: launcher, mix: mix{speaker: speaker}, schema: config.NewSchema(defs), settings: current,
		size: image.Pt(1280, 720),
	}
	m.language = language.NewChoice(defs, &m.settings.Player.Language)
	assignment, first := input.NewAssignment()
	m.assignment = assignment
	m.addSeat(first)
	return m
}

func (m *Manager) menuDeps(s *seat) menus.Deps {
	return menus.Deps{
		Launcher: m.launcher, Background: &m.background, IsPlayed: m.isPlayed, OpenLab: m.OpenLab,
		Enter:        func(session scenes.Session) { m.startScene(s, session) },
		Leave:        func() { m.leave(s) },
		OpenSettings: func() { s.screens.Push(settings.New(m.schema, &m.settings, m.launcher.Set, false)) },
		Quit:         func() { m.quit = true },
	}
}

func (m *Manager) playDeps(s *seat, saveScenario func(string) (string, error), leave func()) play.Deps {
	return play.Deps{
		Launcher: m.launcher, Speaker: seatSpeaker{m.mix.speaker, &m.mix, s}, Screens: s.screens, In: &s.controls, Schema: m.schema, Settings: &m.settings,
		Language: m.language, RenderOptions: m.RenderOptions, SaveScenario: saveScenario, Leave: leave,
	}
}

// Enter plays a session that has been started, and takes over leaving it.
func (m *Manager) Enter(session scenes.Session) {
	m.startScene(m.first(), session)
	m.first().screens.Push(menus.NewJoining(m.menuDeps(m.first()), session, m.seconds))
}

func (m *Manager) startScene(s *seat, session scenes.Session) {
	s.scene = play.New(m.playDeps(s, m.launcher.SaveScenario, func() { m.leave(s) }), session)
}

// SetSystemLanguages says which languages the system prefers, the best first.
func (m *Manager) SetSystemLanguages(languages []string) { m.language.SetSystem(languages) }

// OpenLab shows the placement lab, as it was left.
func (m *Manager) OpenLab() {
	if m.lab == nil {
		m.lab = lab.New(m.content, m.launcher)
	}
	m.first().screens.Push(m.lab)
}

// ShowError shows an error until the first player has read it.
func (m *Manager) ShowError(err error) { dialog.ShowError(m.first().screens, err) }

// Update reads the devices and advances everything. It expects Ebitengine's
// usual 60 calls a second, and returns ebiten.Termination when the player quits.
func (m *Manager) Update(seconds float64) error {
	for _, vibration := range m.Step(m.devices.Read(), m.size, seconds) {
		m.devices.Vibrate(vibration)
	}
	m.devices.SetTypingAt(m.first().ui.TypingAt().Add(m.first().pane.Min)) // the keyboard is the first player's
	if m.quit {
		return ebiten.Termination
	}
	return nil
}

// Step is one update with the given input, display size and time. It needs no
// window, and returns how the pads are to shake.
func (m *Manager) Step(devices input.Reading, size image.Point, seconds float64) (vibrations []input.PadVibration) {
	m.setFrame(size, seconds)
	m.settings = m.launcher.Settings()
	for _, err := range m.launcher.TakeErrors() {
		if m.first().playing() {
			m.first().scene.ShowError(err, seconds)
		} else {
			m.ShowError(err)
		}
	}
	devices = devices.WithLayouts(m.settings.Player.PadLayouts)
	m.activity.update(devices, m.first().screens, seconds)
	m.padSetup.Update(devices, seconds)
	m.assignDevices(devices)
	m.mix.setAmbience(m.ambiences(), seconds)
	for _, s := range m.seats {
		if slices.Contains(m.seats, s) { // an earlier seat may have removed it
			m.updateSeat(s)
		}
		if vibration, ok := s.controls.TakeVibration(); ok {
			vibrations = append(vibrations, vibration)
		}
	}
	m.removeGuests((*seat).isVacant)
	return vibrations
}

func (m *Manager) setFrame(size image.Point, seconds float64) {
	m.size, m.seconds = size, seconds
	m.layoutPanes()
	for _, s := range m.seats {
		s.ui.Seconds = seconds
	}
}

func (m *Manager) ambiences() (each []scenes.Ambience) {
	if !m.first().playing() {
		return []scenes.Ambience{{Music: m.content.MenuMusic()}}
	}
	for _, s := range m.seats {
		if s.playing() {
			each = append(each, s.scene.Ambience(m.seconds))
		}
	}
	return each
}

func (m *Manager) updateSeat(s *seat) {
	s.updateControls()
	if s.scene != nil {
		s.scene.Update(m.paneOf(s), m.seconds)
	}
	if m.updateTopScreen(s); s.ui.Pressed() {
		m.mix.speaker.Click()
	}
}

func (m *Manager) updateTopScreen(s *seat) {
	defs := m.content
	if s.playing() {
		defs = s.scene.Content()
	}
	s.ui.Use(defs, m.language.Catalog(defs))
	s.updateTopScreen(m.settings.Player.Video, len(m.seats) > 1)
}

// Inspect waits for the calls in the background, and returns the layout of a seat's
// last update, and its scene if it has joined a world. Both are nil if there is
// no such seat. It is for tests.
func (m *Manager) Inspect(seat int) (*ui.Context, *play.Scene) {
	m.background.Wait()
	switch {
	case seat >= len(m.seats):
		return nil, nil
	case !m.seats[seat].playing():
		return &m.seats[seat].ui, nil
	}
	return &m.seats[seat].ui, m.seats[seat].scene
}

// Draw paints the window, at whatever size it has.
func (m *Manager) Draw(dst *ebiten.Image, seconds float64) {
	m.setFrame(dst.Bounds().Size(), seconds)
	if !slices.ContainsFunc(m.seats, func(s *seat) bool { return !s.playing() }) {
		m.backdrop = menus.Backdrop{} // frees its textures
	}
	for _, s := range m.seats {
		if s.playing() {
			s.scene.Interpolate(m.seconds)
		}
		s.picture.Draw(dst, s.pane, func(pane *ebiten.Image) { m.drawSeat(pane, s) })
	}
	m.drawBorders(dst)
}

func (m *Manager) drawSeat(dst *ebiten.Image, s *seat) {
	if s.playing() {
		s.scene.Draw(dst, &s.ui.Canvas)
		return
	}
	if _, covered := ui.Find[*lab.Lab](s.screens); !covered || s.screens.HasModal() {
		m.backdrop.Draw(dst, m.content, m.RenderOptions(), m.seconds)
	}
	s.ui.Draw(dst)
}

// Close leaves the world, which saves it if it is hosted here, and waits for
// whatever was begun in the background.
func (m *Manager) Close() (err error) {
	for _, s := range m.seats {
		s.cancel()
	}
	m.background.Wait()
	for _, s := range slices.Backward(m.seats) {
		err = errors.Join(err, s.leaveSession())
	}
	return err
}

// leave ends a seat's session, and with the first's every other. One that never joined
// goes back to the screen that it was started from, where a wrong password can be put right.
func (m *Manager) leave(s *seat) {
	joined := s.scene.Joined()
	if s == m.first() {
		m.removeGuests(func(*seat) bool { return true })
	}
	if err := s.leaveSession(); err != nil {
		dialog.ShowError(s.screens, err)
	}
	switch {
	case !joined:
		s.screens.Pop()
	case s == m.first():
		s.screens.Replace(menus.NewTitle(m.menuDeps(s)))
	default:
		s.screens.Clear()
	}
}
