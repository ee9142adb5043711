package lab

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/sketch"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes/internal/overlay"
	"hearthbond/scenes/internal/ui"
)

const (
	// cursorSpeed is how far keys or a stick move the cursor in a tick, in points.
	cursorSpeed = 5
	// elbowRoom is how far past the search radius the picture reaches, in metres.
	elbowRoom = 1
)

// bench is the part of the screen on which the sketch is edited.
type bench struct {
	*sketch.Sketch
	outcome sketch.Outcome
	// changed is set from an edit until the outcome has caught up with it.
	changed bool

	middle physics.Vec // where the caster began
	camera render.Camera
	cursor physics.Vec
	// steering is set while keys or a pad move the cursor, and not the focus.
	steering bool
	pointing bool // the cursor shows
	dragging bool

	tool int
	// turns counts the notches by which each tool has been turned.
	turns [toolCount]int
}

func (b *bench) load(s *sketch.Sketch) {
	b.Sketch, b.middle, b.cursor, b.changed = s, s.Caster.At, s.Caster.At, true
}

func (b *bench) ride(mounted bool) {
	b.changed = true
	if b.Ride(content.Player); mounted {
		b.Ride("Lox")
	}
}

// lay frames the sketch in r, and lets the player work on it there. It reports
// whether r is to show the ring of the focus.
func (b *bench) lay(u *ui.Context, r ui.Rect) (ringed bool) {
	screen, place := u.Pixels(u.Bounds()).Size(), u.Pixels(r)
	b.camera = overlay.Framing(b.middle, b.Rules.SearchRadius+elbowRoom, float64(place.Dy()+place.Min.Y))
	b.camera.Centre = b.middle.Add(u.Bounds().Middle().Sub(r.Middle()).Scale(u.Scale() / b.camera.PixelsPerMetre))
	ground := func(points physics.Vec) physics.Vec {
		return b.camera.ToWorld(points.X*u.Scale(), points.Y*u.Scale(), screen)
	}

	touch, mouse := u.Control(r), u.In.Mouse()
	b.dragging = touch.Clicked || b.dragging && mouse.Down
	b.steering = b.steering && touch.Focused && !u.ByPointer() && !u.Asked(input.Back)
	b.pointing = touch.Hovered || b.steering
	switch {
	case touch.Hovered || b.dragging:
		b.moveCursor(ground(u.Pointer()), r, ground)
		b.work(touch.Clicked, b.dragging, mouse.RightClicked, mouse.Notches)
	case b.steering:
		u.TakeStep()
		b.moveCursor(b.cursor.Add(u.In.Lean().Scale(cursorSpeed*u.Scale()/b.camera.PixelsPerMetre)), r, ground)
		b.work(touch.Pressed, touch.Pressed, u.Asked(input.Discard), count(u.Asked(input.Devour))-count(u.Asked(input.Split)))
	case touch.Pressed:
		b.steering = true
	}
	return touch.Focused && !b.steering && !u.ByPointer()
}

func count(happened bool) int {
	if happened {
		return 1
	}
	return 0
}

// moveCursor moves the cursor as near to a place as it goes within r.
func (b *bench) moveCursor(to physics.Vec, r ui.Rect, ground func(points physics.Vec) physics.Vec) {
	low, high := ground(physics.V(r.X, r.Y)), ground(physics.V(r.X+r.W, r.Y+r.H))
	b.cursor = physics.V(min(max(to.X, low.X), high.X), min(max(to.Y, low.Y), high.Y))
}

func (b *bench) work(pressed, held, erase bool, notches int) {
	tool := &tools[b.tool]
	if notches != 0 {
		b.turn(notches)
	}
	switch {
	case erase:
		b.erase()
	case pressed || held && tool.drags:
		tool.use(b)
	}
}

func (b *bench) drawCursor(dst *ebiten.Image, diagram *overlay.Diagram) {
	if b.pointing {
		diagram.Outline(dst, tools[b.tool].shape(b), ui.Gold)
	}
}

func (b *bench) hints(u *ui.Context) []ui.Hint {
	use, erase, turn := content.Say("$place_lab_use"), content.Say("$place_tool_erase"), content.Say("$place_lab_turn")
	switch {
	case b.steering:
		return []ui.Hint{
			u.Says(input.Confirm, use), u.Says(input.Discard, erase), u.Says(input.Devour, turn),
			u.Says(input.NextTab, content.Say("$place_lab_tool")), u.Says(input.Back, content.Say("$place_lab_done")),
		}
	case u.ByPointer():
		return []ui.Hint{
			{Glyph: input.KeyGlyph(config.MouseLeft), Label: use}, {Glyph: input.KeyGlyph(config.MouseRight), Label: erase},
			{Glyph: input.KeyGlyph(config.WheelUp), Label: turn}, u.Says(input.Back, content.Say("$ui_back")),
		}
	default:
		return []ui.Hint{u.Says(input.Confirm, content.Say("$ui_choose")), u.Says(input.Back, content.Say("$ui_back"))}
	}
}
