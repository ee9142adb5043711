package overlay

import (
	"maps"
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes/internal/ui"
)

// Names writes what they are by the home, and by each portal and field in area, since these look alike.
// The picture is one that covers the canvas, made with the given camera.
func (p *Preview) Names(c *ui.Canvas, area ui.Rect, camera render.Camera) {
	style, metre := ui.Small.Sized(14).Coloured(ui.Cream).Aligned(ui.Centre), camera.PixelsPerMetre/c.Scale()
	point := func(at physics.Vec) physics.Vec {
		return c.Points(physics.V(camera.ToScreen(at, c.Pixels(c.Bounds()).Size())))
	}
	taken := []ui.Rect{ui.Around(point(p.view.Motion.Body.At).Sub(physics.V(0, metre/2)), metre, 2*metre)}
	for _, owner := range slices.Concat(p.outcome.Arrivals, p.outcome.ByWays) {
		for _, arrival := range append([]placementcase.Arrival{owner}, owner.Party...) {
			taken = append(taken, ui.Around(point(arrival.Spot), metre*0.6, metre*0.6))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(p.view.Things)) {
		thing := p.view.Things[id]
		name, foot := p.name(thing), point(thing.At)
		if name.Empty() || !area.Inset(-metre/2, -metre/2).Contains(foot) {
			continue
		}
		words := c.Catalog.Words(name)
		if r, found := freePlace(foot, physics.V(ui.Width(words, style)+12, 19), metre, area, taken); found {
			taken = append(taken, r)
			c.ColouredBox(r, ui.Solid, ui.Black.Faded(0.72))
			c.Label(r, words, style)
		}
	}
}

// name returns what a thing is called in the picture, or nothing if its look says it.
func (p *Preview) name(thing *entity.Thing) text.Message {
	own := slices.ContainsFunc(p.outcome.Ends, func(end entity.Thing) bool { return end.ID == thing.ID })
	switch kind := p.view.Content.KindOf(thing); {
	case kind.TownDoor && own:
		return text.Say("$place_name_door")
	case kind.TownDoor:
		return text.Say("$place_name_other_door")
	case kind.ReturnField && own:
		return text.Say("$place_name_field")
	case kind.ReturnField:
		return text.Say("$place_name_other_field")
	case thing.ID == p.home:
		return text.Say("$place_name_home")
	case kind.Portal() || kind.Stairs != nil:
		return text.Name(thing.Prefab)
	}
	return text.Message{}
}

// freePlace returns the first place for a name that overlaps nothing: on the thing, and then ever farther above and below its foot.
func freePlace(foot, size physics.Vec, metre float64, area ui.Rect, taken []ui.Rect) (ui.Rect, bool) {
	for _, rows := range [...]float64{0, -1, 1, -2, 2, -3, 3, 4} {
		r := ui.Around(foot.Add(physics.V(0, rows*(size.Y+2)-1.1*metre)), size.X, size.Y).ClampedTo(area)
		if !slices.ContainsFunc(taken, r.Overlaps) {
			return r, true
		}
	}
	return ui.Rect{}, false
}
