package control

import (
	"hearthbond/config"
	"hearthbond/game/input"
)

// hold tells a tap of an action's button from a hold. A press that is broken off, as by a menu, is neither.
type hold struct {
	action config.Action
	takes  int // ticks
	ticks  int // since the press, or zero
}

// update reports a tap as the button comes up, and a hold as soon as it has been down long enough.
func (h *hold) update(in *input.Controls) (tapped, held bool) {
	if in.DoubleTaps() {
		return h.updateDouble(in)
	}
	if in.Pressed(h.action) {
		h.ticks = 0
	} else if h.ticks == 0 {
		return false, false
	}
	h.ticks++
	tapped, held = in.Released(h.action), in.Held(h.action) && h.ticks >= h.takes
	if held || !in.Held(h.action) {
		h.ticks = 0
	}
	return tapped, held
}

// updateDouble reports a hold at a second press, and a tap once it is too late for one.
func (h *hold) updateDouble(in *input.Controls) (tapped, held bool) {
	const within = 20 // ticks
	if h.ticks == 0 && !in.Pressed(h.action) {
		return false, false
	}
	held = h.ticks > 0 && in.Pressed(h.action)
	h.ticks++
	if tapped = !held && h.ticks >= within; tapped || held {
		h.ticks = 0
	}
	return tapped, held
}

// progress is how far the button has been held, from 0 to 1.
func (h *hold) progress() float64 { return float64(h.ticks) / float64(h.takes) }
