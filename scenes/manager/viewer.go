package manager

import (
	"errors"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/play"
)

// Viewer fills a window with a recording. It is not safe for concurrent use.
type Viewer struct {
	manager *Manager
	watcher *play.Watcher
}

// NewViewer returns a viewer that plays a recording from its start.
func NewViewer(replay scenes.Replay, settings config.Settings, speaker scenes.Speaker, saveScenario func(text string) (path string, err error)) *Viewer {
	m := newManager(replay.View().Content, settings, nil, speaker)
	return &Viewer{m, play.NewWatcher(m.playDeps(m.first(), saveScenario, func() { m.quit = true }), replay)}
}

// SetSystemLanguages says which languages the system prefers, the best first.
func (v *Viewer) SetSystemLanguages(languages []string) { v.manager.SetSystemLanguages(languages) }

// Update reads the devices and plays on. It returns ebiten.Termination when the player quits.
func (v *Viewer) Update(seconds float64) error {
	m := v.manager
	if v.Step(m.devices.Read(), m.size, seconds); m.quit {
		return ebiten.Termination
	}
	return nil
}

// Step is one update with the given input, display size and time. It needs no window.
func (v *Viewer) Step(devices input.Reading, size image.Point, seconds float64) {
	m := v.manager
	m.setFrame(size, seconds)
	devices = devices.WithLayouts(m.settings.Player.PadLayouts)
	m.activity.update(devices, m.first().screens, seconds)
	m.assignDevices(devices)
	m.first().updateControls()
	m.mix.setAmbience([]scenes.Ambience{v.watcher.Ambience()}, seconds)
	v.watcher.Update(seconds)
	m.updateTopScreen(m.first())
}

// PlayOut plays the recording to its end with no window, as fast as it goes. After each update
// it says how many seconds have been played. It stops if that fails, or the recording does.
func (v *Viewer) PlayOut(played func(seconds float64) error) error {
	for update := 1.0; ; update++ {
		v.Step(input.Reading{}, v.manager.size, update/ebiten.DefaultTPS)
		seconds, playing := v.watcher.Position()
		if err := errors.Join(v.watcher.Fault(), played(seconds)); err != nil || !playing {
			return err
		}
	}
}

// Draw paints the window, at whatever size it has.
func (v *Viewer) Draw(dst *ebiten.Image, _ float64) {
	v.manager.size = dst.Bounds().Size()
	v.watcher.Draw(dst, &v.manager.first().ui.Canvas)
}

// Rest is [Manager.Rest].
func (v *Viewer) Rest() float64 {
	_, playing := v.watcher.Position()
	return v.manager.activity.rest(v.manager.seconds, !playing)
}

// StepDown is [Manager.StepDown].
func (v *Viewer) StepDown() { v.manager.StepDown() }
