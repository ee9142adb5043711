// Package input turns keyboard, mouse and pad into what the player means:
// actions in play, which can be rebound, and commands in the menus, which cannot.
//
// Time is counted in ticks, of which there are 60 in a second. Only Devices
// needs a window.
package input

import (
	"hearthbond/config"
	"hearthbond/physics"
)

// Controls tracks the devices from tick to tick. The zero value is ready once
// it has been bound.
type Controls struct {
	player  *config.Player
	presses []press

	// What happened in this tick.
	pressed, released [config.NumActions]bool
	triggered         [numCommands]bool
	typed             []rune
	composing         string
	chord             Chord
	mouse             Mouse

	left, right       physics.Vec // the sticks
	wheel             wheel
	layout            KeyboardLayout
	pad               Pad // as it was last seen
	plugged           bool
	vibration         Vibration
	latched           [config.NumActions]bool // the toggled actions that are on
	running, crouched bool
	typing, unfocused bool
	onPad, mouseInUse bool
	started           bool
}

// Mouse is the mouse during one tick.
type Mouse struct {
	At                    physics.Vec // in pixels
	Moved                 bool
	Clicked, RightClicked bool
	Down                  bool // the left button
	WheelSteps            int  // of the wheel, positive away from the player
}

// Bind sets the player's bindings and dead zones, which are read on every tick.
func (c *Controls) Bind(player *config.Player) { c.player = player }

// Update advances by one tick. While typing, a text box has the keyboard, and
// no key does an action.
func (c *Controls) Update(s Snapshot, typing bool) {
	c.clearTick()
	c.typing, c.typed, c.layout = typing, s.Typed, s.Layout
	if s.Unfocused && !c.unfocused {
		c.cancelPresses(func(press) bool { return true })
		c.latched = [config.NumActions]bool{}
	}
	if c.unfocused, c.plugged = s.Unfocused, s.Pad != nil; c.plugged {
		c.pad = *s.Pad
	} else {
		c.cancelPresses(func(p press) bool { return p.pad })
	}
	c.updateMouse(s)
	c.updateSticks(s)
	c.updatePresses(s)
	if c.composing != "" || s.Composing != "" { // the keys are the input method's, down to the Enter that ends it
		c.cancelPresses(func(p press) bool { return !p.pad })
	}
	c.composing = s.Composing
	c.startActions()
	c.triggerCommands()
	c.updateToggles()
	c.mouse.Clicked, c.mouse.RightClicked = c.justPressed(key(config.MouseLeft)), c.justPressed(key(config.MouseRight))
	c.mouse.Down = c.isHeld(key(config.MouseLeft))
	c.mouseInUse = (c.mouseInUse || c.mouse.Moved || c.mouse.Clicked) && !c.onPad
}

func (c *Controls) updateMouse(s Snapshot) {
	c.mouse.Moved = c.started && s.Pointer != c.mouse.At
	c.mouse.At, c.started = s.Pointer, true
	if s.Wheel == 0 && c.ShiftDown() {
		s.Wheel = s.WheelSideways // macOS turns it so, and Shift is held to run
	}
	c.mouse.WheelSteps = c.wheel.steps(s.Wheel)
	c.onPad = c.onPad && !c.mouse.Moved
}

func (c *Controls) updateSticks(s Snapshot) {
	c.left, c.right = physics.Vec{}, physics.Vec{}
	if s.Pad != nil && !s.Unfocused {
		c.left = applyDeadZone(s.Pad.Left, c.player.MoveDeadZone)
		c.right = applyDeadZone(s.Pad.Right, c.player.AimDeadZone)
	}
	// A worn stick drifts a little, and must not take the glyphs from the keyboard.
	const threshold = 0.3
	c.onPad = c.onPad || c.left.Len() > threshold || c.right.Len() > threshold
}

func (c *Controls) clearTick() {
	c.pressed, c.released = [config.NumActions]bool{}, [config.NumActions]bool{}
	c.triggered, c.typed, c.chord = [numCommands]bool{}, nil, Chord{}
	c.mouse = Mouse{At: c.mouse.At}
}

// Consume forgets this tick's presses, and makes the buttons that are down do
// nothing more until they are pressed again. Walking goes on.
func (c *Controls) Consume() {
	c.clearTick()
	c.latched = [config.NumActions]bool{}
	for i := range c.presses {
		c.presses[i].consumed = true
	}
}

func (c *Controls) cancelPresses(which func(press) bool) {
	for i, p := range c.presses {
		if which(p) {
			c.presses[i].consumed, c.presses[i].cancelled = true, true
		}
	}
}

func (c *Controls) isHeld(b button) bool {
	p := c.pressOf(b)
	return p != nil && !p.consumed
}

func (c *Controls) justPressed(b button) bool { return c.isHeld(b) && c.pressOf(b).age == 0 }

// OnPad reports whether the pad was used more lately than keyboard and mouse.
func (c *Controls) OnPad() bool { return c.onPad }

// MouseInUse reports whether the player aims with the mouse. One who has only
// ever used the keys does not.
func (c *Controls) MouseInUse() bool { return c.mouseInUse }

// Mouse returns the mouse.
func (c *Controls) Mouse() Mouse { return c.mouse }

// Typed returns the letters that were typed in this tick.
func (c *Controls) Typed() []rune { return c.typed }

// Composing returns the text that an input method has yet to commit.
func (c *Controls) Composing() string { return c.composing }

// Aim returns the tilt of the right stick.
func (c *Controls) Aim() physics.Vec { return c.right }

// Move returns where the player is steering, with a length of at most 1.
func (c *Controls) Move() physics.Vec {
	move := c.left
	for action, direction := range [...]physics.Vec{
		config.MoveUp: {Y: -1}, config.MoveDown: {Y: 1}, config.MoveLeft: {X: -1}, config.MoveRight: {X: 1},
	} {
		if c.Held(config.Action(action)) {
			move = move.Add(direction)
		}
	}
	return move.Limit(1)
}
