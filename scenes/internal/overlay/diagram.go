package overlay

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/townportal"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes/internal/ui"
)

// Diagram draws an outcome over a picture of the world. The zero value is ready.
type Diagram struct {
	lines  lineBatch
	offset physics.Vec // the pixel of the world's origin
	scale  float64     // pixels to the metre
	// heaviest bounds the weight of lines, so that a closer look shows more and not thicker lines.
	heaviest float64
}

// Draw draws on a picture that was made with the given camera.
func (d *Diagram) Draw(defs *content.Registry, dst *ebiten.Image, camera render.Camera, o *placementcase.Outcome) {
	corner := dst.Bounds().Min
	d.offset = physics.V(camera.ToScreen(physics.Vec{}, dst.Bounds().Size())).Add(physics.V(float64(corner.X), float64(corner.Y)))
	d.heaviest = float64(dst.Bounds().Dy()) / 540
	d.compose(defs, camera.PixelsPerMetre, o)
	d.lines.flush(dst)
}

func (d *Diagram) compose(defs *content.Registry, scale float64, o *placementcase.Outcome) {
	d.scale, d.lines.weight = scale, min(max(scale/40, 0.7), max(d.heaviest, 1))
	if trace := &o.Trace; trace.Searched() {
		d.lines.fill(d.pixel(trace.Case.Caster.At), trace.Radius*scale, searchAreaColour)
		d.shoreline(&trace.Case.Patch)
		d.candidates(trace)
		d.obstacles(defs, &trace.Case.Patch)
		d.caster(trace)
	}
	for i := range o.Ends {
		d.portalEnd(defs, &o.Ends[i])
	}
	for _, arrival := range o.ByWays {
		d.landing(&arrival, wayLanding)
	}
	for _, arrival := range o.Arrivals {
		if arrival.AtHome {
			d.landing(&arrival, homeLanding)
		} else {
			d.landing(&arrival, doorLanding)
		}
	}
}

// landing marks where a body lands, and its party round it.
func (d *Diagram) landing(arrival *placementcase.Arrival, mark legendEntry) {
	if !arrival.Landed {
		return
	}
	for i := range arrival.Party {
		d.landing(&arrival.Party[i], animalLanding)
	}
	at, radius := d.pixel(arrival.Spot), arrival.Landing.Radius*d.scale
	d.lines.circle(at, radius, thin, 2, mark.colour)
	d.lines.symbol(at, 16*d.lines.weight, mark.symbol, mark.colour)
}

// Outline draws one shape, such as a cursor, in the picture that was last drawn on.
func (d *Diagram) Outline(dst *ebiten.Image, shape physics.Shape, colour ui.Colour) {
	d.outline(shape, bold, colour)
	d.lines.flush(dst)
}

// The widths of lines.
const (
	thin = 1.8
	bold = 2.6
)

func (d *Diagram) pixel(at physics.Vec) physics.Vec { return at.Scale(d.scale).Add(d.offset) }

func (d *Diagram) outline(shape physics.Shape, width float64, colour ui.Colour) {
	shape.Center, shape.Radius, shape.Half = d.pixel(shape.Center), shape.Radius*d.scale, shape.Half.Scale(d.scale)
	d.lines.outline(shape, width, colour)
}

// shoreline draws the edges of the cells that count as water, which the
// painted shore only follows roughly.
func (d *Diagram) shoreline(p *navigate.Patch) {
	for y := p.Area.Min.Y; y < p.Area.Max.Y; y++ {
		for x := p.Area.Min.X; x < p.Area.Max.X; x++ {
			corner := physics.V(x, y)
			for _, step := range [...]physics.Vec{{X: 1}, {Y: 1}} {
				if before := corner.Sub(step); p.Area.Contains(before) && p.Wet(before) != p.Wet(corner) {
					d.lines.line(d.pixel(corner), d.pixel(corner.Add(physics.V(step.Y, step.X))), thin, shoreColour)
				}
			}
		}
	}
}

func (d *Diagram) candidates(trace *townportal.Trace) {
	const size = 0.21 // metres: the rings just touch
	for spot, verdict := range trace.Candidates() {
		if int(verdict) < len(verdictEntries) {
			entry := &verdictEntries[verdict]
			d.lines.symbol(d.pixel(spot), size*d.scale, entry.symbol, entry.colour)
		}
	}
}

func (d *Diagram) obstacles(defs *content.Registry, p *navigate.Patch) {
	var blocks []physics.Rect
	for _, collider := range p.Colliders(defs) {
		if shape := collider.Shape; collider.Layer == physics.Wall && shape.Axis.Y == 0 && shape.Half.X == shape.Half.Y && shape.Half.X >= content.TileSize/2 {
			blocks = append(blocks, shape.Bounds())
		} else {
			d.outline(shape, thin, layerColour(collider.Layer))
		}
	}
	d.rockFaces(blocks, p.Area)
	for i := range p.Things {
		if thing := &p.Things[i]; defs.KindOf(thing).Portal() {
			d.lines.circle(d.pixel(thing.At), content.PortalDisc*d.scale, thin, 1, layerColour(physics.Body))
		}
	}
	for _, body := range p.Bodies {
		d.outline(physics.Circle(body.At, body.Radius), thin, layerColour(physics.Body))
	}
}

// rockFaces draws those sides of some square blocks that face open ground within an area, so that rock is one shape.
func (d *Diagram) rockFaces(blocks []physics.Rect, area physics.Rect) {
	for _, block := range blocks {
		middle, half := block.Min.Lerp(block.Max, 0.5), (block.Max.X-block.Min.X)/2
		for _, out := range [...]physics.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			face, along := middle.Add(out.Scale(half)), out.Perp().Scale(half)
			before := face.Add(out.Scale(0.1))
			if area.Contains(before) && !slices.ContainsFunc(blocks, func(other physics.Rect) bool { return other.Contains(before) }) {
				d.lines.line(d.pixel(face.Sub(along)), d.pixel(face.Add(along)), thin, layerColour(physics.Wall))
			}
		}
	}
}

func (d *Diagram) caster(trace *townportal.Trace) {
	body, ahead := trace.Case.Caster, physics.Heading(trace.Case.Facing)
	d.lines.circle(d.pixel(body.At), trace.Radius*d.scale, bold, 2, radiusColour)
	d.outline(physics.Circle(body.At, body.Radius), thin, radiusColour)
	d.lines.symbol(d.pixel(body.At.Add(ahead.Scale(body.Radius))), 9*d.lines.weight, dot, radiusColour)
}

func (d *Diagram) portalEnd(defs *content.Registry, end *entity.Thing) {
	if defs.KindOf(end).ReturnField {
		d.outline(defs.Outline(end), bold, fieldColour)
		return
	}
	d.outline(physics.Circle(end.At, content.PortalDisc), bold, doorColour)
	arm := physics.Heading(end.Yaw).Scale(content.PortalHalfWidth)
	d.lines.line(d.pixel(end.At.Sub(arm)), d.pixel(end.At.Add(arm)), bold, doorColour)
	d.lines.arrow(d.pixel(end.At), d.pixel(end.At.Add(end.Front().Scale(0.65))), bold, doorColour)
}
