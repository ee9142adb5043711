package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/physics"
)

// footerHeight is the room that the hints take along the bottom.
const footerHeight = 44

// panner shows a screen that is larger than its canvas, a part at a time. The
// part follows the focus, the right stick or the pointer.
type panner struct {
	active bool
	// offset is how far the visible part lies from the canvas's bounds, and goal where it is going.
	offset, goal physics.Vec
	focus, panel Rect // those that the goal was last chosen for
	footer       []Hint
	sheet        *ebiten.Image
}

// Visible returns the part of the layout that is shown. It is Bounds, unless the screen pans.
func (c *Canvas) Visible() Rect { return c.bounds.Moved(c.pan.offset.X, c.pan.offset.Y) }

// magnify raises the scale to LeastScale, if it is below that, and has the screen pan.
func (u *Context) magnify(newScreen bool) {
	if u.pan.active, u.pan.footer = u.scale < u.LeastScale, nil; newScreen || !u.pan.active {
		u.pan = panner{active: u.pan.active, sheet: u.pan.sheet}
	}
	if u.pan.active {
		shrink := u.scale / u.LeastScale
		u.scale, u.bounds = u.LeastScale, Rect{W: u.bounds.W * shrink, H: u.bounds.H * shrink}
	}
}

// updatePan moves the visible part, and lays out over it the footer and the signs that there is more.
func (u *Context) updatePan() {
	const stickSpeed, easing = 12, 0.3
	p, room := &u.pan, u.bounds
	if len(p.footer) > 0 {
		room.CutBottom(footerHeight-6, 0)
	}
	extent, panel := u.extent()
	least, most := overhang(extent, room)
	opening := p.panel == Rect{}
	switch focus := u.Focused(); {
	case u.byPointer:
		at := u.Points(u.In.Mouse().At)
		p.goal = physics.V(least.X+(most.X-least.X)*at.X/u.bounds.W, least.Y+(most.Y-least.Y)*at.Y/u.bounds.H)
	case len(u.controls) > 0 && (focus != p.focus || panel != p.panel):
		if panel != p.panel {
			body := u.controlsIn(panel).Inset(-8, -8)
			body.H = panel.Y + panel.H - body.Y // the title can be spared before what is under the controls
			p.goal = reveal(reveal(p.goal, panel, room), body, room)
		}
		p.goal, p.focus = reveal(p.goal, focus.Inset(-8, -8), room), focus
	case opening:
		p.goal = least
	default:
		p.goal = p.goal.Add(u.In.Aim().Scale(stickSpeed))
	}
	p.goal, p.panel = physics.Rect{Min: least, Max: most}.Clamp(p.goal), panel
	if p.offset = p.offset.Lerp(p.goal, easing); opening || p.offset.Dist(p.goal) < 1 {
		p.offset = p.goal
	}
	u.Layer()
	u.layoutMoreSigns(room.Moved(p.offset.X, p.offset.Y), extent)
	if len(p.footer) > 0 {
		u.layoutPannedFooter(extent)
	}
}

// layoutPannedFooter keeps the hints at the bottom of what is shown, in two rows if one is too narrow.
func (u *Context) layoutPannedFooter(extent Rect) {
	visible, hints := u.Visible(), u.pan.footer
	strip := visible.CutBottom(footerHeight, -8)
	if strip.Inset(0, 6).Overlaps(extent) {
		u.ColouredBox(strip.Inset(-8, 0).Moved(0, 6), Solid, Black.Faded(0.9))
	}
	if half := len(hints) / 2; half > 0 && hintsWidth(hints) > strip.W-8 {
		u.Hints(visible.CutBottom(footerHeight, 0), hints[:half]...)
		hints = hints[half:]
	}
	u.Hints(strip, hints...)
}

// extent returns the room that the screen's panels, text and controls take, and
// the topmost panel under the focus, or else all of that room.
func (u *Context) extent() (all, focused Rect) {
	for _, layer := range u.layers {
		for _, q := range layer.quads {
			if q.skin != Panel {
				continue
			}
			if all = all.Union(q.at); q.at.Contains(u.Focused().Centre()) {
				focused = q.at
			}
		}
		for _, l := range layer.lines {
			all = all.Union(l.bounds)
		}
	}
	if all = all.Union(u.controlsIn(all)); focused == (Rect{}) {
		return all, all
	}
	return all, focused
}

func (u *Context) controlsIn(r Rect) (all Rect) {
	for _, c := range u.controls {
		if c.at.Overlaps(r) {
			all = all.Union(c.at)
		}
	}
	return all
}

// overhang returns the least and the most offsets of room that show something of extent which others do not.
func overhang(extent, room Rect) (least, most physics.Vec) {
	toEnd := physics.V(extent.X+extent.W-room.W, extent.Y+extent.H-room.H)
	return physics.V(min(extent.X, max(toEnd.X, 0)), min(extent.Y, max(toEnd.Y, 0))), physics.V(max(toEnd.X, min(extent.X, 0)), max(toEnd.Y, min(extent.Y, 0)))
}

// reveal changes an offset of room as little as it takes to show r, or else r's top and left.
func reveal(offset physics.Vec, r, room Rect) physics.Vec {
	return physics.V(min(max(offset.X, r.X+r.W-room.W), r.X), min(max(offset.Y, r.Y+r.H-room.H), r.Y))
}

// layoutMoreSigns puts an arrow on each edge beyond which there is more than a frame.
func (u *Context) layoutMoreSigns(shown, extent Rect) {
	const frame, side = 40, 20
	middle, inside := shown.Centre(), extent.Inset(frame, frame)
	for _, edge := range [...]struct {
		more bool
		way  physics.Vec
	}{
		{inside.X < shown.X, physics.V(-1, 0)}, {inside.X+inside.W > shown.X+shown.W, physics.V(1, 0)},
		{inside.Y < shown.Y, physics.V(0, -1)}, {inside.Y+inside.H > shown.Y+shown.H, physics.V(0, 1)},
	} {
		if at := middle.Add(physics.V(edge.way.X*(shown.W-side-4), edge.way.Y*(shown.H-side-4)).Scale(0.5)); edge.more && extent != (Rect{}) {
			u.Arrow(Around(at, side, side), edge.way)
		}
	}
}

// drawPanned draws the layout on a sheet with room all round, since what paints
// itself knows nothing of the offset, and then the visible part of that on dst.
func (c *Canvas) drawPanned(dst *ebiten.Image) {
	const step = 256 // keeps the sheet from being made anew for each pixel of a pan
	corner := c.Pixels(c.Visible()).Min
	visible := image.Rectangle{Max: dst.Bounds().Size()}.Add(corner)
	if c.pan.sheet == nil || !visible.In(c.pan.sheet.Bounds()) {
		if c.pan.sheet != nil {
			c.pan.sheet.Deallocate()
		}
		c.pan.sheet = ebiten.NewImageWithOptions(visible.Inset(-step), &ebiten.NewImageOptions{Unmanaged: true})
	}
	part := c.pan.sheet.SubImage(visible).(*ebiten.Image)
	part.Clear()
	c.drawLayers(part)
	dst.DrawImage(part, nil)
}
