// Package scenes is everything that a player sees and touches, one screen to a
// file. A Stage holds the screens that are open, and the world behind them.
//
// No screen decides a rule: it asks game/client/sight what to show, and sends
// the player's wishes to the host as intents.
package scenes

import (
	"image"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/render"
	"hearthbond/scenes/internal/kit"
)

// screen is a menu. It lays itself out, and acts on the player's input, once
// in every update in which it is on top.
type screen interface {
	lay(s *Stage, ui *kit.UI)
}

// page is an open screen, and where its focus was left.
type page struct {
	screen
	focus kit.Focus
}

// Stage is the game's window. It is not safe for concurrent use.
type Stage struct {
	launcher Launcher
	speaker  Speaker
	settings config.Settings
	renderer *render.Renderer

	devices  input.Devices
	controls input.Controls
	ui       kit.UI
	hud      kit.Canvas
	size     image.Point // of the display, in pixels
	began    time.Time
	seconds  float64 // since began

	pages  []*page // the top one is last; in play there may be none
	faults []*page // they cover the pages, the oldest first
	play   *play   // nil outside a world
	vista  vista
	quit   bool
	// errands are the launcher's blocking calls that are under way.
	errands sync.WaitGroup
}

// New returns a stage that shows the title screen.
func New(launcher Launcher, speaker Speaker) *Stage {
	s := newStage(launcher.Settings())
	s.launcher, s.speaker = launcher, speaker
	s.open(newTitle(launcher))
	return s
}

func newStage(settings config.Settings) *Stage {
	s := &Stage{renderer: render.New(), size: image.Pt(1280, 720), began: time.Now()}
	s.adopt(settings)
	return s
}

func (s *Stage) adopt(settings config.Settings) {
	s.settings = settings
	s.controls.Bind(&s.settings.Player)
}

// launch starts a voyage behind the loading screen.
func (s *Stage) launch(voyage Voyage) { s.open(newLoading(s, voyage)) }

// Enter plays a session that has been started, and takes over leaving it.
func (s *Stage) Enter(session Session) {
	s.play = newPlay(session)
	s.open(&loading{began: s.seconds})
}

// Report shows a fault until the player has read it.
func (s *Stage) Report(err error) {
	s.faults = append(s.faults, &page{screen: &fault{text: err.Error()}})
	s.controls.Consume()
}

// Update reads the devices and advances everything. It expects Ebitengine's
// usual 60 calls a second, and returns ebiten.Termination when the player quits.
func (s *Stage) Update() error {
	s.step(s.devices.Read(), time.Since(s.began).Seconds())
	if s.quit {
		return ebiten.Termination
	}
	return nil
}

func (s *Stage) step(devices input.Snapshot, seconds float64) {
	s.seconds = seconds
	s.adopt(s.launcher.Settings())
	for _, err := range s.launcher.TakeFaults() {
		s.mention(err)
	}
	s.controls.Update(devices, s.top() != nil && s.ui.Typing())
	if s.playing() {
		s.speaker.Surround(s.play.surroundings(s.seconds))
	} else {
		s.speaker.Surround(Surroundings{})
	}
	if s.play != nil {
		s.play.update(s)
	}
	if s.layTop(); s.ui.Pressed() {
		s.speaker.Click()
	}
}

// mention shows a fault without taking the controls from someone who is playing.
func (s *Stage) mention(err error) {
	if s.playing() {
		s.play.feed.refusals.post(err.Error(), s.seconds)
		s.play.feed.replies.post(err.Error(), s.seconds)
		return
	}
	s.Report(err)
}

func (s *Stage) layTop() {
	top := s.top()
	if top == nil {
		top = &page{screen: blank{}}
	}
	// Menus are laid out to fill the display, so they shrink but hardly grow.
	const largestMenu = 1.08
	s.ui.Begin(s.size, min(s.settings.Player.Video.InterfaceScale, largestMenu), &s.controls, &top.focus)
	top.lay(s, &s.ui)
	s.ui.End()
}

type blank struct{}

func (blank) lay(*Stage, *kit.UI) {}

// Draw paints the window, at whatever size it has.
func (s *Stage) Draw(dst *ebiten.Image) {
	s.size = dst.Bounds().Size()
	s.seconds = time.Since(s.began).Seconds()
	if !s.playing() {
		s.drawMenus(dst)
		return
	}
	s.play.interpolate(s)
	s.drawPlay(dst)
}

func (s *Stage) drawMenus(dst *ebiten.Image) {
	if _, covered := find[laboratory](s); !covered || len(s.faults) > 0 {
		s.vista.draw(dst, s)
	}
	s.ui.Draw(dst)
}

func (s *Stage) drawPlay(dst *ebiten.Image) {
	s.renderer.World(dst, s.play.frame(s))
	s.play.layHUD(s)
	s.hud.Draw(dst)
	s.ui.Draw(dst)
	s.play.layAlerts(s)
	s.hud.Draw(dst)
}

// Close leaves the world, which saves it if it is hosted here, and waits for
// whatever was begun in the background.
func (s *Stage) Close() error {
	for _, p := range s.pages {
		if busy, ok := p.screen.(interface{ abandon(*Stage) }); ok {
			busy.abandon(s)
		}
	}
	s.errands.Wait()
	if s.play == nil {
		return nil
	}
	session := s.play.session
	s.play = nil
	return session.Leave()
}

// leave ends the stay in a world. One that never began goes back to the screen
// that it was started from, where a wrong password can be put right.
func (s *Stage) leave() {
	left := s.play
	s.play = nil
	if err := left.session.Leave(); err != nil {
		s.Report(err)
	}
	if left.arrived {
		s.renderer = render.New()
		s.show(newTitle(s.launcher))
	} else {
		s.back()
	}
}

func (s *Stage) playing() bool { return s.play != nil && s.play.arrived }

func (s *Stage) top() *page {
	switch {
	case len(s.faults) > 0:
		return s.faults[0]
	case len(s.pages) > 0:
		return s.pages[len(s.pages)-1]
	}
	return nil
}

// open puts a screen on top. Like every change of screen it consumes the
// buttons that are down, so that one press never acts on two screens.
func (s *Stage) open(next screen) {
	s.pages = append(s.pages, &page{screen: next})
	s.controls.Consume()
}

// back closes the top screen.
func (s *Stage) back() {
	s.pages = s.pages[:max(len(s.pages)-1, 0)]
	s.controls.Consume()
}

// resume closes every screen.
func (s *Stage) resume() {
	s.pages = nil
	s.controls.Consume()
}

// show closes every screen and opens another.
func (s *Stage) show(next screen) {
	s.resume()
	s.open(next)
}

// find returns the open screen of a type.
func find[T screen](s *Stage) (found T, ok bool) {
	for _, p := range s.pages {
		if found, ok = p.screen.(T); ok {
			break
		}
	}
	return found, ok
}
