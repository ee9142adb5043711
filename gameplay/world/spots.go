package world

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/travel"
	"hearthbond/physics"
)

// findSpot is the one search for where a body is set down, however it enters
// the world. It leaves out of account the bodies that are about to move. With
// no free, dry spot it returns false and the destination itself, pushed clear
// of whatever is solid, which may be in the water.
func (w *World) findSpot(to travel.Landing, without ...entity.ID) (spot physics.Vec, free bool) {
	if to.Stays(w.land) {
		return to.At, true
	}
	if spot, free = travel.Arrive(w.content, w.survey(to.Area(), without...), to); free {
		return spot, true
	}
	return w.land.Space.Slide(to.At, to.Radius, physics.Vec{}, physics.Solid), false
}

// footing returns the spot of a new creature that comes out at an offset from
// a place, and so on that place's side of any wall.
func (w *World) footing(at, offset physics.Vec, radius float64) physics.Vec {
	spot, _ := w.findSpot(travel.Here(w.land.Space.Slide(at, radius, offset, physics.Solid), radius))
	return spot
}

// shoreSpot returns the spot of a body on the shore that is nearest to a place.
func (w *World) shoreSpot(near physics.Vec, body entity.Presence) physics.Vec {
	spot, _ := w.findSpot(travel.Landing{At: travel.NearestShore(w.land.Terrain, near), Radius: body.Radius}, body.ID)
	return spot
}

// putDown sets an animal on its own feet at a spot, which it takes for home.
func (w *World) putDown(b *beast, spot physics.Vec) {
	b.Aboard, b.Seat, b.Path = 0, 0, b.Path[:0]
	w.relocate(b, spot)
	b.Mind.Settle(spot)
}

// makeRoom moves an animal that has outgrown its place.
func (w *World) makeRoom(b *beast) {
	if !b.free() {
		return
	}
	if spot, _ := w.findSpot(travel.Here(b.At, b.kind.Radius), b.ID); spot != b.At {
		w.putDown(b, spot)
	}
}

// start returns the starting stones as a player's destination.
func (w *World) start() travel.Landing {
	return travel.Landing{Of: w.head.Temple, Front: physics.V(0, 1), Radius: content.PlayerRadius}
}

// homeOf returns a player's claimed bed as their destination, or else the start.
func (w *World) homeOf(p *player) travel.Landing {
	if bed := w.things[p.Bed]; bed != nil {
		return travel.To(w.content, &bed.Thing, content.PlayerRadius)
	}
	return w.start()
}

// homeSpot returns where a player wakes: at home, or at the start if home has no room.
func (w *World) homeSpot(p *player) physics.Vec {
	spot, free := w.findSpot(w.homeOf(p), p.ID)
	if !free {
		spot, _ = w.findSpot(w.start(), p.ID)
	}
	return spot
}

// returnSpot returns where a player who comes back on foot stands. One who was
// at sea comes back to the land that they set out from, so that leaving the
// world carries nothing across.
func (w *World) returnSpot(p *player, lostSeat bool) physics.Vec {
	at, wet := p.Body.At, w.land.Terrain.At(p.Body.At).Wet()
	if !wet {
		if spot, free := w.findSpot(travel.Here(at, content.PlayerRadius), p.ID); free {
			return spot
		}
		return w.homeSpot(p)
	}
	if spot, free := w.findSpot(travel.StepOff(at, content.PlayerRadius), p.ID); free && !lostSeat {
		return spot
	}
	return w.shoreSpot(p.LastLand, p.onFoot())
}

// widestBody is more than the radius of any creature or portal's disc.
const widestBody = 2

// survey copies a piece of the world for a rule to look at, loading it if need be.
func (w *World) survey(area physics.Rect, without ...entity.ID) navigate.Patch {
	centre, half := area.Min.Lerp(area.Max, 0.5), area.Max.Sub(area.Min).Scale(0.5).Add(physics.V(widestBody, widestBody))
	w.Wake(centre)
	var things []entity.Thing
	for _, t := range w.thingsTouching(physics.Box(centre, half, 0), anyLayer) {
		if !slices.Contains(without, t.ID) {
			things = append(things, t.Thing)
		}
	}
	var bodies []entity.Presence
	for _, actor := range w.actorsNear(centre, half.Len()) {
		if !slices.Contains(without, actor.ID) {
			bodies = append(bodies, w.content.BodyOf(&actor))
		}
	}
	return navigate.NewPatch(w.content, w.land.Terrain, area, things, bodies)
}
