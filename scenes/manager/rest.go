package manager

import (
	"slices"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/text"
	"hearthbond/render"
	"hearthbond/scenes/internal/menus"
	"hearthbond/scenes/internal/ui"
)

// activity is when somebody last touched a device, or a message came up. The zero activity is ready.
type activity struct {
	last      input.Snapshot
	modal     bool
	touchedAt float64
}

func (a *activity) update(devices input.Reading, screens *ui.ScreenStack, seconds float64) {
	now, modal := devices.Keyboard, screens.HasModal()
	if devices.InUse() || now.Pointer != a.last.Pointer && !now.Unfocused || now.Unfocused != a.last.Unfocused || modal != a.modal {
		a.touchedAt = seconds
	}
	a.last, a.modal = now, modal
}

// rest returns how many seconds a picture may stay: long if it is a menu over nothing
// that moves, and less if another window has the focus. Until then it is zero.
func (a *activity) rest(seconds float64, inMenu bool) float64 {
	// Each is also how long the window must have been left alone.
	const menu, unfocused = 5, 1
	switch alone := seconds - a.touchedAt; {
	case inMenu && alone > menu:
		return menu
	case a.last.Unfocused && alone > unfocused:
		return unfocused
	}
	return 0
}

// Rest returns how many seconds a picture may stay, or zero if every frame counts.
// Updates go on meanwhile, and so does a hosted world.
func (m *Manager) Rest() float64 {
	first := m.first()
	waiting := !first.playing() || m.paneOf(first).Paused
	loading := slices.ContainsFunc(m.seats, func(s *seat) bool { return menus.IsLoading(s.screens) })
	return m.activity.rest(m.seconds, waiting && !loading)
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
