package lab

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
	"hearthbond/scenes/internal/overlay"
	"hearthbond/scenes/internal/ui"
)

const (
	// cursorSpeed is how far keys or a stick move the cursor in a tick, in points.
	cursorSpeed = 5
	// stickZoom is how many steps a stick zooms in a tick.
	stickZoom = 0.15
	// workReach is how far from where the caster began the case can be edited, in metres.
	// Wherever the caster then stands, a saved case keeps all of it.
	workReach = placementcase.Reach / 2
)

// editor is the part of the screen on which the case is edited.
type editor struct {
	*draft

	cursor physics.Vec
	// cursorCaptured is set while keys or a pad move the cursor, and not the focus.
	cursorCaptured bool
	cursorVisible  bool
	// pressing is set while the button that was pressed on the picture is held.
	pressing  bool
	selection selection

	tool int
	// turns counts the steps by which each tool has been turned.
	turns [toolCount]int
	// refused is set when a thing would not go where it was put.
	refused bool
}

func (e *editor) load(d *draft) {
	if e.draft != nil {
		e.commit()
	}
	e.draft, e.cursor, e.pressing, d.stale = d, d.centre, false, true
}

// layout lets the player work on the picture in r. It reports whether r is to show the ring of the focus.
func (e *editor) layout(u *ui.Context, r ui.Rect) (showFocus bool) {
	state, mouse := u.Control(r), u.In.Mouse()
	e.cursorCaptured = e.cursorCaptured && state.Focused && !u.ByPointer() && !u.Triggered(input.Back)
	e.cursorVisible = state.Hovered || e.cursorCaptured
	switch {
	case state.Hovered || e.pressing && u.ByPointer():
		e.cursor = e.workArea().Clamp(e.ground(r, u.Pointer()))
		if u.In.ShiftDown() {
			e.turn(mouse.WheelSteps)
		} else {
			e.zoom(float64(mouse.WheelSteps), e.cursor)
		}
		e.work(u, state.Clicked, mouse.Down, mouse.RightClicked)
	case e.cursorCaptured:
		e.steer(u, r)
		e.work(u, state.Pressed, u.In.Holding(input.Confirm), false)
	default:
		e.cursor, e.cursorCaptured, e.pressing = e.centre, state.Pressed, false
	}
	e.shortcuts(u)
	e.centre = e.workArea().Clamp(e.centre)
	return state.Focused && !e.cursorCaptured && !u.ByPointer()
}

func (e *editor) workArea() physics.Rect { return physics.Around(e.original.Caster.At, workReach) }

// steer moves the cursor by keys or a stick, and the picture after it.
func (e *editor) steer(u *ui.Context, r ui.Rect) {
	u.TakeDirection()
	if u.In.Aim() == (physics.Vec{}) {
		e.cursor = e.workArea().Clamp(e.cursor.Add(u.In.HeldDirection().Scale(cursorSpeed * e.metresPerPoint(r))))
	}
	e.follow(r, e.cursor)
}

// work uses the tool at the cursor.
func (e *editor) work(u *ui.Context, pressed, held, erases bool) {
	tool, released := &tools[e.tool], e.pressing && !held
	e.pressing = pressed || e.pressing && held
	e.turn(steps(u.Triggered(input.Eat), u.Triggered(input.Split)))
	switch {
	case erases || u.Triggered(input.Discard):
		e.erase()
	case e.tool == moveTool:
		e.move(pressed, released, u.ByPointer())
	case pressed || e.pressing && tool.drags:
		tool.use(e)
	}
}

// shortcuts are what works wherever the focus is.
func (e *editor) shortcuts(u *ui.Context) {
	e.tool = (e.tool + toolCount + steps(u.Triggered(input.NextTab), u.Triggered(input.PreviousTab))) % toolCount
	if u.In.OnPad() {
		e.zoom(-stickZoom*u.In.Aim().Y, e.cursor)
	} else {
		e.zoom(float64(steps(u.In.Pressed(config.ZoomIn), u.In.Pressed(config.ZoomOut))), e.cursor)
	}
	switch {
	case u.Triggered(input.Redo) || u.Triggered(input.Undo) && u.In.ShiftDown():
		e.pressing = false
		e.redo()
	case u.Triggered(input.Undo):
		e.pressing = false
		e.undo()
	}
}

// steps returns 1, -1 or 0 for a pair of buttons.
func steps(forward, back bool) int {
	switch {
	case forward == back:
		return 0
	case forward:
		return 1
	}
	return -1
}

func (e *editor) drawCursor(dst *ebiten.Image, diagram *overlay.Diagram) {
	if !e.cursorVisible {
		return
	}
	diagram.Outline(dst, tools[e.tool].shape(e), ui.Gold)
	if e.cursorCaptured {
		diagram.Outline(dst, physics.Circle(e.cursor, e.reach/100), ui.White)
	}
}

func (e *editor) hints(u *ui.Context) []ui.Hint {
	command := u.CommandHint
	mouse := func(k config.Key, label text.Key) ui.Hint {
		return ui.Hint{Glyph: input.KeyGlyph(u.Catalog, k), Label: u.Catalog.Say(label)}
	}
	use, turn, undo := text.Key("$place_lab_use"), command(input.Eat, "$place_lab_turn"), command(input.Undo, "$place_lab_undo")
	if e.tool == moveTool {
		use = "$place_tool_move"
	}
	switch {
	case e.cursorCaptured:
		return []ui.Hint{
			command(input.Confirm, use), command(input.Discard, "$place_tool_erase"), turn, undo,
			command(input.NextTab, "$place_lab_tool"), command(input.Back, "$place_lab_done"),
		}
	case u.ByPointer():
		return []ui.Hint{mouse(config.MouseLeft, use), mouse(config.MouseRight, "$place_tool_erase"), mouse(config.WheelUp, "$place_lab_zoom"), turn, undo}
	default:
		return []ui.Hint{command(input.Confirm, "$ui_choose"), undo, command(input.Redo, "$place_lab_redo"), command(input.Back, "$ui_back")}
	}
}
