package input

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Vibration is a shake of a pad's two motors, each from 0 to 1.
type Vibration struct {
	Heavy, Light float64
	Lasts        time.Duration
}

// PadVibration is a vibration, and the ID of the pad that it is for.
type PadVibration struct {
	Pad int
	Vibration
}

// Vibrate asks for the player's pad to shake, if that is what they play with. Those of one tick are merged.
func (c *Controls) Vibrate(v Vibration) {
	was := c.vibration
	c.vibration = Vibration{max(was.Heavy, v.Heavy), max(was.Light, v.Light), max(was.Lasts, v.Lasts)}
}

// TakeVibration returns what was asked for since the last call, at the strength that the player has set.
func (c *Controls) TakeVibration() (v PadVibration, ok bool) {
	asked, strength := c.vibration, c.player.Vibration
	c.vibration = Vibration{}
	v = PadVibration{c.pad.ID, Vibration{asked.Heavy * strength, asked.Light * strength, asked.Lasts}}
	return v, c.onPad && c.plugged && !c.unfocused && strength > 0 && asked.Lasts > 0
}

// Vibrate shakes a real pad, if it can be shaken.
func (*Devices) Vibrate(v PadVibration) {
	ebiten.VibrateGamepad(ebiten.GamepadID(v.Pad), &ebiten.VibrateGamepadOptions{Duration: v.Lasts, StrongMagnitude: v.Heavy, WeakMagnitude: v.Light})
}
