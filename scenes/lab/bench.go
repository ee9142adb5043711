package lab

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/sketch"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes/internal/kit"
	"hearthbond/scenes/internal/overlay"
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
func (b *bench) lay(ui *kit.UI, r kit.Rect) (ringed bool) {
	screen, place := ui.Pixels(ui.Bounds()).Size(), ui.Pixels(r)
	b.camera = overlay.Framing(b.middle, b.Rules.SearchRadius+elbowRoom, float64(place.Dy()+place.Min.Y))
	b.camera.Centre = b.middle.Add(ui.Bounds().Middle().Sub(r.Middle()).Scale(ui.Scale() / b.camera.PixelsPerMetre))
	ground := func(points physics.Vec) physics.Vec {
		return b.camera.ToWorld(points.X*ui.Scale(), points.Y*ui.Scale(), screen)
	}

	touch, mouse := ui.Control(r), ui.In.Mouse()
	b.dragging = touch.Clicked || b.dragging && mouse.Down
	b.steering = b.steering && touch.Focused && !ui.ByPointer() && !ui.Asked(input.Back)
	b.pointing = touch.Hovered || b.steering
	switch {
	case touch.Hovered || b.dragging:
		b.moveCursor(ground(ui.Pointer()), r, ground)
		b.work(touch.Clicked, b.dragging, mouse.RightClicked, mouse.Notches)
	case b.steering:
		ui.TakeStep()
		b.moveCursor(b.cursor.Add(ui.In.Lean().Scale(cursorSpeed*ui.Scale()/b.camera.PixelsPerMetre)), r, ground)
		b.work(touch.Pressed, touch.Pressed, ui.Asked(input.Discard), count(ui.Asked(input.Devour))-count(ui.Asked(input.Split)))
	case touch.Pressed:
		b.steering = true
	}
	return touch.Focused && !b.steering && !ui.ByPointer()
}

func count(happened bool) int {
	if happened {
		return 1
	}
	return 0
}

// moveCursor moves the cursor as near to a place as it goes within r.
func (b *bench) moveCursor(to physics.Vec, r kit.Rect, ground func(points physics.Vec) physics.Vec) {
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
		diagram.Outline(dst, tools[b.tool].shape(b), kit.Gold)
	}
}

func (b *bench) hints(ui *kit.UI) []kit.Hint {
	use, erase, turn := content.Say("$place_lab_use"), content.Say("$place_tool_erase"), content.Say("$place_lab_turn")
	switch {
	case b.steering:
		return []kit.Hint{
			ui.Says(input.Confirm, use), ui.Says(input.Discard, erase), ui.Says(input.Devour, turn),
			ui.Says(input.NextTab, content.Say("$place_lab_tool")), ui.Says(input.Back, content.Say("$place_lab_done")),
		}
	case ui.ByPointer():
		return []kit.Hint{
			{Glyph: input.KeyGlyph(config.MouseLeft), Label: use}, {Glyph: input.KeyGlyph(config.MouseRight), Label: erase},
			{Glyph: input.KeyGlyph(config.WheelUp), Label: turn}, ui.Says(input.Back, content.Say("$ui_back")),
		}
	default:
		return []kit.Hint{ui.Says(input.Confirm, content.Say("$ui_choose")), ui.Says(input.Back, content.Say("$ui_back"))}
	}
}
