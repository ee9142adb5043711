package lab

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/placementcase"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes/internal/overlay"
	"hearthbond/scenes/internal/ui"
)

const (
	// cursorSpeed is how far keys or a stick move the cursor in a tick, in points.
	cursorSpeed = 5
	// viewMargin is how far past the search radius the picture reaches, in metres.
	viewMargin = 1
)

// editor is the part of the screen on which the case is edited.
type editor struct {
	*placementcase.Case
	outcome placementcase.Outcome
	// changed is set from an edit until the outcome has caught up with it.
	changed bool

	origin physics.Vec // where the caster began
	camera render.Camera
	cursor physics.Vec
	// cursorCaptured is set while keys or a pad move the cursor, and not the focus.
	cursorCaptured bool
	cursorVisible  bool // the cursor shows
	dragging       bool

	tool int
	// turns counts the wheel steps by which each tool has been turned.
	turns [toolCount]int
}

func (e *editor) load(s *placementcase.Case) {
	e.Case, e.origin, e.cursor, e.changed = s, s.Caster.At, s.Caster.At, true
}

func (e *editor) setMounted(mounted bool) {
	e.changed = true
	if e.Ride(entity.Player); mounted {
		e.Ride(e.Props().Mount)
	}
}

// layout frames the case in r, and lets the player work on it there. It reports
// whether r is to show the ring of the focus.
func (e *editor) layout(u *ui.Context, r ui.Rect) (showFocus bool) {
	screen, place := u.Pixels(u.Bounds()).Size(), u.Pixels(r)
	e.camera = overlay.FitCamera(e.origin, e.Rules.SearchRadius+viewMargin, float64(place.Dy()+place.Min.Y))
	e.camera.Centre = e.origin.Add(u.Bounds().Centre().Sub(r.Centre()).Scale(u.Scale() / e.camera.PixelsPerMetre))
	ground := func(points physics.Vec) physics.Vec {
		return e.camera.ToWorld(points.X*u.Scale(), points.Y*u.Scale(), screen)
	}

	state, mouse := u.Control(r), u.In.Mouse()
	e.dragging = state.Clicked || e.dragging && mouse.Down
	e.cursorCaptured = e.cursorCaptured && state.Focused && !u.ByPointer() && !u.Triggered(input.Back)
	e.cursorVisible = state.Hovered || e.cursorCaptured
	switch {
	case state.Hovered || e.dragging:
		e.moveCursor(ground(u.Pointer()), r, ground)
		e.applyTool(state.Clicked, e.dragging, mouse.RightClicked, mouse.WheelSteps)
	case e.cursorCaptured:
		u.TakeDirection()
		e.moveCursor(e.cursor.Add(u.In.HeldDirection().Scale(cursorSpeed*u.Scale()/e.camera.PixelsPerMetre)), r, ground)
		e.applyTool(state.Pressed, state.Pressed, u.Triggered(input.Discard), boolToInt(u.Triggered(input.Eat))-boolToInt(u.Triggered(input.Split)))
	case state.Pressed:
		e.cursorCaptured = true
	}
	return state.Focused && !e.cursorCaptured && !u.ByPointer()
}

func boolToInt(happened bool) int {
	if happened {
		return 1
	}
	return 0
}

// moveCursor moves the cursor as near to a place as it goes within r.
func (e *editor) moveCursor(to physics.Vec, r ui.Rect, ground func(points physics.Vec) physics.Vec) {
	low, high := ground(physics.V(r.X, r.Y)), ground(physics.V(r.X+r.W, r.Y+r.H))
	e.cursor = physics.V(min(max(to.X, low.X), high.X), min(max(to.Y, low.Y), high.Y))
}

func (e *editor) applyTool(pressed, held, erase bool, steps int) {
	tool := &tools[e.tool]
	if steps != 0 {
		e.turn(steps)
	}
	switch {
	case erase:
		e.erase()
	case pressed || held && tool.drags:
		tool.use(e)
	}
}

func (e *editor) drawCursor(dst *ebiten.Image, diagram *overlay.Diagram) {
	if e.cursorVisible {
		diagram.Outline(dst, tools[e.tool].shape(e), ui.Gold)
	}
}

func (e *editor) hints(u *ui.Context) []ui.Hint {
	use, erase, turn := u.Catalog.Say("$place_lab_use"), u.Catalog.Say("$place_tool_erase"), u.Catalog.Say("$place_lab_turn")
	switch {
	case e.cursorCaptured:
		return []ui.Hint{
			u.CommandHint(input.Confirm, use), u.CommandHint(input.Discard, erase), u.CommandHint(input.Eat, turn),
			u.CommandHint(input.NextTab, u.Catalog.Say("$place_lab_tool")), u.CommandHint(input.Back, u.Catalog.Say("$place_lab_done")),
		}
	case u.ByPointer():
		return []ui.Hint{
			{Glyph: input.KeyGlyph(u.Catalog, config.MouseLeft), Label: use}, {Glyph: input.KeyGlyph(u.Catalog, config.MouseRight), Label: erase},
			{Glyph: input.KeyGlyph(u.Catalog, config.WheelUp), Label: turn}, u.CommandHint(input.Back, u.Catalog.Say("$ui_back")),
		}
	default:
		return []ui.Hint{u.CommandHint(input.Confirm, u.Catalog.Say("$ui_choose")), u.CommandHint(input.Back, u.Catalog.Say("$ui_back"))}
	}
}
