package input

import (
	"math"
	"slices"

	"hearthbond/config"
	"hearthbond/physics"
)

// button is anything that goes down and up, on any device.
type button struct {
	name string
	pad  bool
}

func key(name config.Key) button             { return button{string(name), false} }
func padButton(name config.PadButton) button { return button{string(name), true} }

// The left stick also counts as four buttons, which work the menus.
const (
	stickUp    config.PadButton = "StickUp"
	stickDown  config.PadButton = "StickDown"
	stickLeft  config.PadButton = "StickLeft"
	stickRight config.PadButton = "StickRight"
)

// An analogue button goes down at pressAt and up again at releaseAt. The first
// is above a half, where some triggers rest, and the gap stops chatter.
const pressAt, releaseAt = 0.65, 0.55

// press is a button from the tick in which it goes down until it comes up.
type press struct {
	button
	age     int // in ticks
	actions []config.Action
	// waiting is set while it may yet turn out to be the start of a chord.
	waiting bool
	// consumed is set once it has done its work; dead, once it has been let go
	// of for the player, so that it does not even walk or start a chord.
	consumed, dead bool
}

func (c *Controls) pressOf(b button) *press {
	for i := range c.presses {
		if c.presses[i].button == b {
			return &c.presses[i]
		}
	}
	return nil
}

func (c *Controls) isDown(b button) bool {
	p := c.pressOf(b)
	return p != nil && !p.dead
}

// sense lists the buttons that are down, and those that went down again.
func (c *Controls) sense(s Snapshot) (down, struck []button) {
	for _, name := range s.Keys {
		down = append(down, key(name))
	}
	for _, name := range s.Struck {
		struck = append(struck, key(name))
	}
	if c.mouse.Notches != 0 {
		turn := key(config.WheelUp)
		if c.mouse.Notches < 0 {
			turn = key(config.WheelDown)
		}
		down, struck = append(down, turn), append(struck, turn)
	}
	if s.Pad == nil {
		return down, struck
	}
	analogue := func(name config.PadButton, value float64) {
		if b := padButton(name); value >= pressAt || value >= releaseAt && c.pressOf(b) != nil {
			down = append(down, b)
		}
	}
	for _, b := range padButtons {
		analogue(b.name, s.Pad.Buttons[b.name])
	}
	if tilt := s.Pad.Left; math.Abs(tilt.X) > math.Abs(tilt.Y) {
		analogue(stickLeft, -tilt.X)
		analogue(stickRight, tilt.X)
	} else {
		analogue(stickUp, -tilt.Y)
		analogue(stickDown, tilt.Y)
	}
	return down, struck
}

// track ends the presses that are over, ages the others, and starts new ones.
func (c *Controls) track(s Snapshot) {
	down, struck := c.sense(s)
	c.presses = slices.DeleteFunc(c.presses, func(p press) bool {
		over := !slices.Contains(down, p.button) || slices.Contains(struck, p.button)
		if over {
			c.release(p)
		}
		return over
	})
	for i := range c.presses {
		c.presses[i].age++
	}
	for _, b := range down {
		if c.pressOf(b) != nil {
			continue
		}
		// Pads report to every window, whichever has the focus.
		unmeant := b.pad && s.Away
		c.presses = append(c.presses, press{button: b, consumed: unmeant, dead: unmeant})
		if !unmeant {
			c.onPad = b.pad
		}
	}
}

// pastDeadZone spreads the travel beyond a dead zone over the whole range.
func pastDeadZone(tilt physics.Vec, zone float64) physics.Vec {
	if tilt.Len() <= zone {
		return physics.Vec{}
	}
	return tilt.Unit().Scale(min((tilt.Len()-zone)/(1-zone), 1))
}
