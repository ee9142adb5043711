package placementcase

import (
	"math"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
)

// View returns the case at noon as the caster's client would know it, with
// the ends of a portal standing.
func (c *Case) View(ends []entity.Thing) *view.View {
	view := &view.View{Content: c.Content, Time: clock.Day / 2, Terrain: c.Terrain, Things: map[entity.ID]*entity.Thing{}}
	for _, thing := range slices.Concat(c.Things, ends) {
		view.Things[thing.ID] = &thing
	}
	for _, body := range c.Bodies {
		// Turning each by its ID keeps a crowd from standing like soldiers.
		view.Actors = append(view.Actors, c.actor(body, math.Mod(float64(body.ID)*2.4, 2*math.Pi)))
	}

	caster := c.actor(c.Caster, c.Facing)
	caster.ID, caster.Prefab = math.MaxUint64, entity.Player
	if c.Caster.Prefab != entity.Player {
		mount := c.actor(c.Caster, c.Facing)
		mount.ID, mount.Driver, mount.Care.Saddled = caster.ID-1, caster.ID, true
		caster.Mount = mount.ID
		view.Actors = append(view.Actors, mount)
	}
	view.Actors = append(view.Actors, caster)
	view.Self.ID = caster.ID
	view.Motion.Body = entity.Body{At: caster.At, Facing: caster.Facing, Act: caster.Act}
	return view
}

func (c *Case) actor(body entity.Presence, facing float64) entity.Actor {
	actor := entity.Actor{Profile: entity.Profile{ID: body.ID, Prefab: body.Prefab}, At: body.At, Facing: facing, Health: 1}
	if c.Terrain.At(body.At).Wet() {
		actor.Act = entity.Swimming
	}
	return actor
}
