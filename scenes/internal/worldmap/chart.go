package worldmap

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/game/input"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes/internal/format"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// The limits of the zoom, in points to the metre.
const farthest, closest = 0.19, 6

// chart is a map in a frame, which can be dragged and zoomed.
type chart struct {
	player   local.Player
	renderer *render.Renderer

	centre    physics.Vec
	zoom      float64     // points to the metre
	dragWorld physics.Vec // the place that the mouse took hold of
	dragStart physics.Vec // and where the mouse was then
	holding   bool
	dragged   bool
}

func newChart(player local.Player, renderer *render.Renderer) chart {
	c := chart{player: player, renderer: renderer, centre: player.View.Motion.Body.At, zoom: 1.6}
	if terrain.LayerOf(c.centre) != terrain.Surface {
		c.zoom = 5 // a floor is small
	}
	return c
}

// layoutFrame returns the room inside, and whether the player asked to leave.
func (c *chart) layoutFrame(u *ui.Context, title string) (area ui.Rect, closed bool) {
	u.Dim(0.5)
	frame := u.Bounds().Inset(24, 14)
	frame.CutBottom(32, 0)
	u.Box(frame, ui.Panel)
	area = frame.Inset(18, 18)
	head := area.CutTop(40, 4).Inset(14, 0)
	closed = u.CloseButton(head.CutRight(30, 0).Centred(30, 30))
	u.Label(head.CutRight(260, 20).Moved(-14, 0), format.DayAndHour(u.Catalog, c.player.View.Time), ui.Body.Coloured(ui.Muted).Aligned(ui.Right))
	u.Label(head, title, ui.Title.Sized(24))
	return area, closed
}

// cursor is the pointer while that is on the map, and otherwise the map's middle.
func (*chart) cursor(u *ui.Context, area ui.Rect) physics.Vec {
	if u.ByPointer() && area.Contains(u.Pointer()) {
		return u.Pointer()
	}
	return area.Centre()
}

// place returns where a place in the world is on the map.
func (c *chart) place(area ui.Rect, at physics.Vec) physics.Vec {
	return area.Centre().Add(at.Sub(c.centre).Scale(c.zoom))
}

// panAndZoom pans and zooms, and reports a click that was no drag.
func (c *chart) panAndZoom(u *ui.Context, area ui.Rect, cursor physics.Vec) (clicked bool) {
	const zoomFactor, dragThreshold = 1.25, 5
	mouse, fromMiddle, steps := u.In.Mouse(), cursor.Sub(area.Centre()), 0
	if area.Contains(u.Pointer()) {
		steps = mouse.WheelSteps
	}
	if u.Triggered(input.NextTab) {
		steps++
	}
	if u.Triggered(input.PreviousTab) {
		steps--
	}
	under := c.centre.Add(fromMiddle.Scale(1 / c.zoom))
	if steps != 0 {
		c.zoom = min(max(c.zoom*math.Pow(zoomFactor, float64(steps)), farthest), closest)
		c.centre = under.Sub(fromMiddle.Scale(1 / c.zoom))
	}
	switch {
	case mouse.Clicked && area.Contains(u.Pointer()):
		c.dragWorld, c.dragStart, c.holding, c.dragged = under, u.Pointer(), true, false
	case c.holding && mouse.Down:
		c.dragged = c.dragged || u.Pointer().Dist(c.dragStart) > dragThreshold
		c.centre = c.dragWorld.Sub(u.Pointer().Sub(area.Centre()).Scale(1 / c.zoom))
	case c.holding:
		c.holding, clicked = false, !c.dragged
	}
	c.centre = terrain.LayerOf(c.player.View.Motion.Body.At).Bounds().Clamp(c.centre)
	return clicked
}

func (c *chart) draw(u *ui.Context, area ui.Rect) {
	at, markers := u.Pixels(area), format.Markers(u.Catalog, c.player.Query().Markers())
	camera := render.Camera{Centre: c.centre, PixelsPerMetre: c.zoom * u.Scale()}
	u.Custom(func(dst *ebiten.Image) { c.renderer.Map(dst, at, c.player.View, markers, camera) })
}
