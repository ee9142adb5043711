package ui

import (
	"image"

	"hearthbond/game/input"
	"hearthbond/physics"
)

// Context is a canvas whose widgets respond to input. Each update is Begin, then
// the widgets, then End.
type Context struct {
	Canvas
	// In is the player's input for this update.
	In *input.Controls
	// Screens are the open screens, and Seconds is the time of this update. The
	// owner of the context sets both.
	Screens *ScreenStack
	Seconds float64
	// Clipboard is set by the owner, if there is one.
	Clipboard Clipboard
	// LeastScale is the fewest pixels to the point. A screen that would need fewer overhangs the canvas, and pans.
	LeastScale float64

	focus     *Focus
	controls  []control
	direction image.Point // the press of a direction, until something uses it
	byPointer bool
	focusNext bool
	disabled  bool // the on-screen keyboard covers the widgets being laid out
	typing    bool
	typingAt  image.Rectangle
	pressed   bool
	ticks     int
	keyboard  keyboard
}

// Focus is the control of one screen that keys and pad work. It is remembered
// by its place, so that it survives whatever changes around it.
type Focus struct {
	at           Rect
	placed       bool
	onText       bool
	canvasCentre physics.Vec // of the canvas on which it was placed
}

// recentre keeps the focus on its control when the window is resized, which
// moves a menu with the middle of the canvas.
func (f *Focus) recentre(middle physics.Vec) {
	f.at, f.canvasCentre = f.at.Moved(middle.X-f.canvasCentre.X, middle.Y-f.canvasCentre.Y), middle
}

type control struct {
	at Rect
	// horizontal is set on a control that keeps left and right for itself.
	horizontal bool
}

// Interaction is what the player is doing to a control.
type Interaction struct {
	Focused bool
	Hovered bool
	Pressed bool // by a click or by Confirm
	Clicked bool
}

// Begin starts the layout of the screen that owns focus.
func (u *Context) Begin(size image.Point, zoom float64, in *input.Controls, focus *Focus) {
	u.Reset(size, zoom)
	u.magnify(focus != u.focus)
	if focus != u.focus {
		u.keyboard = keyboard{}
	}
	focus.recentre(u.bounds.Centre())
	u.keyboard.focus.recentre(u.bounds.Centre())
	u.In, u.focus, u.controls, u.direction = in, focus, u.controls[:0], in.PressedDirection()
	u.typing, u.pressed, u.focusNext, u.disabled = false, false, false, u.keyboard.field != nil
	u.typingAt = image.Rectangle{}
	u.ticks++
	if mouse := in.Mouse(); mouse.Moved || mouse.Clicked {
		u.byPointer = true
	} else if u.direction != (image.Point{}) || in.OnPad() {
		u.byPointer = false
	}
}

// End moves the focus as the player asked, and lays out the on-screen keyboard.
func (u *Context) End() {
	if u.pan.active {
		defer u.updatePan()
	}
	if !u.disabled {
		u.moveFocus()
		return
	}
	screen := u.focus
	u.disabled, u.focusNext, u.controls, u.focus = false, false, u.controls[:0], &u.keyboard.focus
	u.layoutKeyboard()
	u.moveFocus()
	u.focus = screen
}

// Typing reports whether a text box has the keyboard.
func (u *Context) Typing() bool { return u.typing }

// Pressed reports whether any control was pressed since Begin.
func (u *Context) Pressed() bool { return u.pressed }

// ByPointer reports whether the mouse was used more lately than keys or pad.
func (u *Context) ByPointer() bool { return u.byPointer }

// Pointer returns where the mouse is.
func (u *Context) Pointer() physics.Vec { return u.Points(u.In.Mouse().At).Add(u.pan.offset) }

// Triggered reports whether the player gave a command to the screen itself.
func (u *Context) Triggered(command input.Command) bool {
	return !u.disabled && u.In.Triggered(command)
}

// TakeDirection returns the direction that was pressed, which then moves no focus.
func (u *Context) TakeDirection() image.Point {
	if u.disabled {
		return image.Point{}
	}
	direction := u.direction
	u.direction = image.Point{}
	return direction
}

// DefaultFocus makes the next control the one that a screen opens on.
func (u *Context) DefaultFocus() { u.focusNext = true }

// FocusOn moves the focus to the control at r.
func (u *Context) FocusOn(r Rect) {
	*u.focus = Focus{at: r, placed: true, canvasCentre: u.bounds.Centre()}
}

// Control makes r a place that can be focused and pressed. It draws nothing.
func (u *Context) Control(r Rect) Interaction { return u.control(control{at: r}, true) }

func (u *Context) control(c control, followsPointer bool) Interaction {
	if u.disabled {
		return Interaction{}
	}
	u.controls = append(u.controls, c)
	mouse := u.In.Mouse()
	state := Interaction{Hovered: u.byPointer && c.at.Contains(u.Pointer())}
	state.Clicked = state.Hovered && mouse.Clicked
	drawn := state.Hovered && mouse.Moved && !mouse.Down && followsPointer && !u.focus.onText
	if state.Clicked || drawn || u.focusNext && !u.focus.placed {
		u.FocusOn(c.at)
	}
	u.focusNext = false
	state.Focused = u.focus.placed && u.focus.at == c.at
	state.Pressed = state.Clicked || state.Focused && !u.pressed && u.In.Triggered(input.Confirm)
	u.pressed = u.pressed || state.Pressed
	return state
}

// FocusRing draws the ring that shows the focus, if the control has it.
func (u *Context) FocusRing(r Rect, state Interaction) {
	if state.Focused {
		u.Box(r.Inset(-3, -3), FocusOutline)
	} else if state.Hovered {
		u.ColouredBox(r.Inset(-3, -3), FocusOutline, White.Faded(0.4))
	}
}
