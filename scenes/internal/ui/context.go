package ui

import (
	"image"

	"hearthbond/game/input"
	"hearthbond/physics"
)

// Context is a canvas whose widgets answer the player. Each update is Begin, then
// the widgets, then End.
type Context struct {
	Canvas
	// In is the player's input for this update.
	In *input.Controls
	// Screens are the open screens, and Seconds is the time of this update. The
	// owner of the context sets both.
	Screens *Stack
	Seconds float64

	focus     *Focus
	controls  []control
	step      image.Point // the press of a direction, until something uses it
	byPointer bool
	prefer    bool
	inert     bool // the on-screen keyboard covers the widgets being laid out
	typing    bool
	pressed   bool
	ticks     int
	keyboard  keyboard
}

// Focus is the control of one screen that keys and pad work. It is remembered
// by its place, so that it survives whatever changes around it.
type Focus struct {
	at     Rect
	placed bool
	onText bool
	middle physics.Vec // of the canvas on which it was placed
}

// follow keeps the focus on its control when the window is resized, which
// moves a menu with the middle of the canvas.
func (f *Focus) follow(middle physics.Vec) {
	f.at, f.middle = f.at.Moved(middle.X-f.middle.X, middle.Y-f.middle.Y), middle
}

type control struct {
	at Rect
	// sideways is set on a control that keeps left and right for itself.
	sideways bool
}

// Touch is what the player is doing to a control.
type Touch struct {
	Focused bool
	Hovered bool
	Pressed bool // by a click or by Confirm
	Clicked bool
}

// Begin starts the layout of the screen that owns focus.
func (u *Context) Begin(size image.Point, zoom float64, in *input.Controls, focus *Focus) {
	u.Reset(size, zoom)
	if focus != u.focus {
		u.keyboard = keyboard{}
	}
	focus.follow(u.bounds.Middle())
	u.keyboard.focus.follow(u.bounds.Middle())
	u.In, u.focus, u.controls, u.step = in, focus, u.controls[:0], in.Step()
	u.typing, u.pressed, u.prefer, u.inert = false, false, false, u.keyboard.field != nil
	u.ticks++
	if mouse := in.Mouse(); mouse.Moved || mouse.Clicked {
		u.byPointer = true
	} else if u.step != (image.Point{}) || in.OnPad() {
		u.byPointer = false
	}
}

// End moves the focus as the player asked, and lays out the on-screen keyboard.
func (u *Context) End() {
	if !u.inert {
		u.moveFocus()
		return
	}
	screen := u.focus
	u.inert, u.prefer, u.controls, u.focus = false, false, u.controls[:0], &u.keyboard.focus
	u.layKeyboard()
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
func (u *Context) Pointer() physics.Vec { return u.Points(u.In.Mouse().At) }

// Asked reports whether the player gave a command to the screen itself.
func (u *Context) Asked(command input.Command) bool { return !u.inert && u.In.Gave(command) }

// TakeStep returns the direction that was pressed, which then moves no focus.
func (u *Context) TakeStep() image.Point {
	if u.inert {
		return image.Point{}
	}
	step := u.step
	u.step = image.Point{}
	return step
}

// Prefer makes the next control the one that a screen opens on.
func (u *Context) Prefer() { u.prefer = true }

// FocusOn moves the focus to the control at r.
func (u *Context) FocusOn(r Rect) { *u.focus = Focus{at: r, placed: true, middle: u.bounds.Middle()} }

// Control makes r a place that can be focused and pressed. It draws nothing.
func (u *Context) Control(r Rect) Touch { return u.control(control{at: r}, true) }

func (u *Context) control(c control, followsPointer bool) Touch {
	if u.inert {
		return Touch{}
	}
	u.controls = append(u.controls, c)
	mouse := u.In.Mouse()
	touch := Touch{Hovered: u.byPointer && c.at.Has(u.Pointer())}
	touch.Clicked = touch.Hovered && mouse.Clicked
	drawn := touch.Hovered && mouse.Moved && !mouse.Down && followsPointer && !u.focus.onText
	if touch.Clicked || drawn || u.prefer && !u.focus.placed {
		u.FocusOn(c.at)
	}
	u.prefer = false
	touch.Focused = u.focus.placed && u.focus.at == c.at
	touch.Pressed = touch.Clicked || touch.Focused && !u.pressed && u.In.Gave(input.Confirm)
	u.pressed = u.pressed || touch.Pressed
	return touch
}

// Mark draws the ring that shows the focus, if the control has it.
func (u *Context) Mark(r Rect, touch Touch) {
	if touch.Focused {
		u.Box(r.Inset(-3, -3), Ring)
	} else if touch.Hovered {
		u.Tinted(r.Inset(-3, -3), Ring, White.Faded(0.4))
	}
}
