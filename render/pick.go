package render

import (
	"image"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

// Pick returns the actor or thing whose sprite is under a pixel of a picture of
// the given size, or 0. It never returns the player. Of several, the nearest to
// the camera wins, but trees, walls, roofs and floors give way to everything else.
func (r *Renderer) Pick(f Frame, size image.Point, x, y float64) entity.ID {
	const backdrop = 2 * terrain.Extent // puts a thing behind all others
	under := f.Camera.ToWorld(x, y, size)
	area := cullArea(physics.Rect{Min: under, Max: under})
	var (
		best    entity.ID
		nearest float64
	)
	// The draw list is empty between frames, so each candidate is tried on it alone.
	consider := func(id entity.ID, depth float64, covers bool) {
		if (covers || r.list.Standing.Covers(under)) && (best == 0 || depth > nearest || depth == nearest && id < best) {
			best, nearest = id, depth
		}
		r.list.Clear()
	}
	r.prepare(&f)
	r.list.KeepVisible, r.list.Players = r.list.KeepVisible[:0], r.list.Players[:0]
	for _, t := range f.View.Things {
		if !area.Contains(t.At) || r.list.Rock.Seals(t.At) {
			continue
		}
		depth := t.At.Y
		switch kind := f.View.Content.KindOf(t); {
		case kind.Floor:
			depth -= 2 * backdrop
		case kind.Look != nil && kind.Look.Plan == content.PlanRoof:
			depth -= 1.5 * backdrop
		case kind.Resource != nil, kind.Inert():
			depth -= backdrop
		}
		r.list.Thing(figure.Prop{Thing: t, Material: paint.Plain})
		consider(t.ID, depth, !t.Spent && f.View.Content.Outline(t).Distance(under) <= 0)
	}
	for _, body := range r.actors.bodies {
		if body.ID != f.View.Self.ID && area.Contains(body.At) && !r.list.Rock.Seals(body.At) {
			r.list.Actor(body)
			consider(body.ID, body.At.Y, false)
		}
	}
	return best
}
