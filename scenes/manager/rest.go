package manager

import (
	"slices"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/text"
	"hearthbond/render"
	"hearthbond/scenes/internal/menus"
)

// The seconds without input after which a window rests: in a menu, and while another window has the focus.
const restInMenu, restUnfocused = 5, 1

// activity is when somebody last touched a device. The zero activity is ready.
type activity struct {
	last      input.Snapshot
	touchedAt float64
}

func (a *activity) update(devices input.Reading, seconds float64) {
	if devices.InUse() || devices.Keyboard.Pointer != a.last.Pointer && !devices.Keyboard.Unfocused || devices.Keyboard.Unfocused != a.last.Unfocused {
		a.touchedAt = seconds
	}
	a.last = devices.Keyboard
}

// rests reports whether nobody is looking, or there is nothing to look at but a menu that is left alone.
func (a *activity) rests(seconds float64, inMenu bool) bool {
	return a.last.Unfocused && seconds-a.touchedAt > restUnfocused || inMenu && seconds-a.touchedAt > restInMenu
}

// Resting reports whether the window need hardly be drawn. Updates go on, and so does a hosted world.
func (m *Manager) Resting() bool {
	first := m.first()
	waiting := !first.playing() || m.paneOf(first).Paused
	loading := slices.ContainsFunc(m.seats, func(s *seat) bool { return menus.IsLoading(s.screens) })
	return m.activity.rests(m.seconds, waiting && !loading)
}

// StepDown says that the machine is too slow. Effects are low from then on, unless the player has chosen.
func (m *Manager) StepDown() {
	if m.slow || m.settings.Player.Video.LowEffects != config.Automatic {
		return
	}
	if m.slow = true; m.first().playing() {
		m.first().scene.Tell(text.Say("$ui_effects_lowered"))
	}
}

// RenderOptions returns how the world is to be drawn.
func (m *Manager) RenderOptions() render.Options {
	p := &m.settings.Player
	return render.Options{
		LowEffects:      p.Video.LowEffects == config.On || p.Video.LowEffects == config.Automatic && m.slow,
		ReducedFlashing: p.ReduceFlashing, ReducedShaking: p.ReduceShaking, Exposure: 2*p.Video.Brightness - 1,
	}
}
