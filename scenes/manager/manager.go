// Package manager runs the screens in the game's window: the menus, and the scene in a world.
package manager

import (
	"image"
	"sync"
	"time"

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

// Manager holds the open screens, and the world behind them. It is not safe
// for concurrent use.
type Manager struct {
	content  *content.Registry // this machine's own; a session has its host's
	launcher scenes.Launcher
	speaker  scenes.Speaker
	schema   *config.Schema
	settings config.Settings
	language *language.Choice

	devices  input.Devices
	controls input.Controls
	ui       ui.Context
	size     image.Point // of the display, in pixels
	began    time.Time

	screens  *ui.ScreenStack
	scene    *play.Scene // nil outside a world
	backdrop menus.Backdrop
	quit     bool
	// background has the launcher's blocking calls that are under way.
	background sync.WaitGroup
}

// New returns a manager that shows the title screen.
func New(defs *content.Registry, launcher scenes.Launcher, speaker scenes.Speaker) *Manager {
	m := newManager(defs, launcher.Settings())
	m.launcher, m.speaker = launcher, speaker
	m.ui.Paste = launcher.Paste
	m.screens.Push(menus.NewTitle(m.menuDeps()))
	return m
}

func newManager(defs *content.Registry, current config.Settings) *Manager {
	m := &Manager{content: defs, schema: config.NewSchema(defs), size: image.Pt(1280, 720), began: time.Now()}
	m.screens = ui.NewScreenStack(&m.controls)
	m.ui.Screens = m.screens
	m.applySettings(current)
	m.language = language.NewChoice(defs, &m.settings.Player.Language)
	m.ui.Use(defs, m.language.Catalog(defs))
	return m
}

func (m *Manager) applySettings(current config.Settings) {
	m.settings = current
	m.controls.Bind(&m.settings.Player)
}

func (m *Manager) menuDeps() menus.Deps {
	return menus.Deps{
		Launcher: m.launcher, Background: &m.background, Enter: m.startScene, Leave: m.leave, OpenLab: m.OpenLab,
		OpenSettings: func() { m.screens.Push(settings.New(m.schema, &m.settings, m.launcher.Set, false)) },
		Quit:         func() { m.quit = true },
	}
}

func (m *Manager) playDeps(saveScenario func(string) (string, error), leave func()) play.Deps {
	return play.Deps{
		Launcher: m.launcher, Speaker: m.speaker, Screens: m.screens, In: &m.controls, Schema: m.schema, Settings: &m.settings,
		Language: m.language, SaveScenario: saveScenario, Leave: leave,
	}
}

// Enter plays a session that has been started, and takes over leaving it.
func (m *Manager) Enter(session scenes.Session) {
	m.startScene(session)
	m.screens.Push(menus.NewJoining(m.menuDeps(), session, m.ui.Seconds))
}

func (m *Manager) startScene(session scenes.Session) {
	m.scene = play.New(m.playDeps(m.launcher.SaveScenario, m.leave), session)
}

// SetSystemLanguages says which languages the system prefers, the best first.
func (m *Manager) SetSystemLanguages(languages []string) { m.language.SetSystem(languages) }

// OpenLab shows the placement lab.
func (m *Manager) OpenLab() { m.screens.Push(lab.New(m.content, m.launcher.SaveScenario)) }

// ShowError shows an error until the player has read it.
func (m *Manager) ShowError(err error) { dialog.ShowError(m.screens, err) }

// Update reads the devices and advances everything. It expects Ebitengine's
// usual 60 calls a second, and returns ebiten.Termination when the player quits.
func (m *Manager) Update() error {
	m.Step(m.devices.Read(), m.size, time.Since(m.began).Seconds())
	if m.quit {
		return ebiten.Termination
	}
	return nil
}

// Step is one update with the given input, display size and time. It needs no window.
func (m *Manager) Step(devices input.Snapshot, size image.Point, seconds float64) {
	m.size, m.ui.Seconds = size, seconds
	m.applySettings(m.launcher.Settings())
	for _, err := range m.launcher.TakeErrors() {
		if m.playing() {
			m.scene.ShowError(err, seconds)
		} else {
			m.ShowError(err)
		}
	}
	m.controls.Update(devices, !m.screens.Empty() && m.ui.Typing())
	if m.playing() {
		m.speaker.SetAmbience(m.scene.Ambience(seconds))
	} else {
		m.speaker.SetAmbience(scenes.Ambience{Music: m.content.MenuMusic()})
	}
	if m.scene != nil {
		m.scene.Update(size, seconds)
	}
	if m.updateTopScreen(); m.ui.Pressed() {
		m.speaker.Click()
	}
}

func (m *Manager) updateTopScreen() {
	// Menus are laid out to fill the display, so they shrink but hardly grow.
	const largestMenu = 1.08
	top, focus := m.screens.Top()
	defs := m.content
	if m.playing() {
		defs = m.scene.Content()
	}
	m.ui.Use(defs, m.language.Catalog(defs))
	m.ui.Begin(m.size, min(m.settings.Player.Video.InterfaceScale, largestMenu), &m.controls, focus)
	if top != nil {
		top.Update(&m.ui)
	}
	m.ui.End()
}

// Inspect waits for the calls in the background, and returns the layout of the
// last update, and the scene if a world has been joined. It is for tests.
func (m *Manager) Inspect() (*ui.Context, *play.Scene) {
	m.background.Wait()
	if !m.playing() {
		return &m.ui, nil
	}
	return &m.ui, m.scene
}

// Draw paints the window, at whatever size it has.
func (m *Manager) Draw(dst *ebiten.Image) {
	m.size, m.ui.Seconds = dst.Bounds().Size(), time.Since(m.began).Seconds()
	if m.playing() {
		m.scene.Interpolate(m.ui.Seconds)
	}
	m.draw(dst)
}

func (m *Manager) draw(dst *ebiten.Image) {
	if m.playing() {
		m.backdrop = menus.Backdrop{} // frees its textures
		m.scene.Draw(dst, &m.ui.Canvas)
		return
	}
	if _, covered := ui.Find[*lab.Lab](m.screens); !covered || m.screens.HasModal() {
		m.backdrop.Draw(dst, m.content, &m.settings, m.ui.Seconds)
	}
	m.ui.Draw(dst)
}

// Close leaves the world, which saves it if it is hosted here, and waits for
// whatever was begun in the background.
func (m *Manager) Close() error {
	for screen := range m.screens.All {
		if busy, ok := screen.(interface{ Cancel() }); ok {
			busy.Cancel()
		}
	}
	m.background.Wait()
	if m.scene == nil {
		return nil
	}
	session := m.scene.Session()
	m.scene = nil
	return session.Leave()
}

// leave ends the session. One that never joined goes back to the screen that it
// was started from, where a wrong password can be put right.
func (m *Manager) leave() {
	left := m.scene
	m.scene = nil
	if err := left.Session().Leave(); err != nil {
		m.ShowError(err)
	}
	if left.Joined() {
		m.screens.Replace(menus.NewTitle(m.menuDeps()))
	} else {
		m.screens.Pop()
	}
}

func (m *Manager) playing() bool { return m.scene != nil && m.scene.Joined() }
