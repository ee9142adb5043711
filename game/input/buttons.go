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
	// consumed is set once it has done its work; cancelled, once it has been released
	// for the player, so that it does not even walk or start a chord.
	consumed, cancelled bool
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
	return p != nil && !p.cancelled
}

// readButtons lists the buttons that are down, and those that went down again.
func (c *Controls) readButtons(s Snapshot) (down, justPressed []button) {
	for _, name := range s.Keys {
		down = append(down, key(name))
	}
	for _, name := range s.JustPressed {
		justPressed = append(justPressed, key(name))
	}
	if c.mouse.WheelSteps != 0 {
		turn := key(config.WheelUp)
		if c.mouse.WheelSteps < 0 {
			turn = key(config.WheelDown)
		}
		down, justPressed = append(down, turn), append(justPressed, turn)
	}
	if s.Pad == nil {
		return down, justPressed
	}
	analogue := func(name config.PadButton, value float64) {
		if b := padButton(name); value >= pressAt || value >= releaseAt && c.pressOf(b) != nil {
			down = append(down, b)
		}
	}
	for _, b := range padButtons {
		analogue(b.name, s.Pad.Buttons[b.name])
	}
	if stick := s.Pad.Left; math.Abs(stick.X) > math.Abs(stick.Y) {
		analogue(stickLeft, -stick.X)
		analogue(stickRight, stick.X)
	} else {
		analogue(stickUp, -stick.Y)
		analogue(stickDown, stick.Y)
	}
	return down, justPressed
}

// updatePresses ends the presses that are over, ages the others, and starts new ones.
func (c *Controls) updatePresses(s Snapshot) {
	down, justPressed := c.readButtons(s)
	c.presses = slices.DeleteFunc(c.presses, func(p press) bool {
		over := !slices.Contains(down, p.button) || slices.Contains(justPressed, p.button)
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
		ignored := b.pad && s.Unfocused
		c.presses = append(c.presses, press{button: b, consumed: ignored, cancelled: ignored})
		if !ignored {
			c.onPad = b.pad
		}
	}
}

// applyDeadZone spreads the travel beyond a dead zone over the whole range.
func applyDeadZone(stick physics.Vec, zone float64) physics.Vec {
	if stick.Len() <= zone {
		return physics.Vec{}
	}
	return stick.Unit().Scale(min((stick.Len()-zone)/(1-zone), 1))
}
