package sketch

import (
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
)

// View returns the sketch at noon as the caster's client would know it, with
// the ends of a portal standing.
func (s *Sketch) View(ends []core.Thing) *core.View {
	view := &core.View{Time: core.Day / 2, Terrain: s.Terrain, Things: map[core.ID]*core.Thing{}}
	for _, thing := range slices.Concat(s.Things, ends) {
		view.Things[thing.ID] = &thing
	}
	for _, body := range s.Bodies {
		// Turning each by its ID keeps a crowd from standing like soldiers.
		view.Actors = append(view.Actors, s.actor(body, math.Mod(float64(body.ID)*2.4, 2*math.Pi)))
	}

	caster := s.actor(s.Caster, s.Facing)
	caster.ID, caster.Prefab = math.MaxUint64, content.Player
	if s.Caster.Prefab != content.Player {
		mount := s.actor(s.Caster, s.Facing)
		mount.ID, mount.Driver, mount.Care.Saddled = caster.ID-1, caster.ID, true
		caster.Mount = mount.ID
		view.Actors = append(view.Actors, mount)
	}
	view.Actors = append(view.Actors, caster)
	view.Self.ID = caster.ID
	view.Motion.Body = core.Body{At: caster.At, Facing: caster.Facing, Act: caster.Act}
	return view
}

func (s *Sketch) actor(body core.Presence, facing float64) core.Actor {
	actor := core.Actor{Profile: core.Profile{ID: body.ID, Prefab: body.Prefab}, At: body.At, Facing: facing, Health: 1}
	if s.Terrain.At(body.At).Wet() {
		actor.Act = core.Swimming
	}
	return actor
}
