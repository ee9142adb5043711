package client

import (
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// overhang is the farthest that a thing in one zone blocks the way in the next, in metres.
const overhang = 12

// land is the zones that a client holds: their ground, things and colliders.
type land struct {
	movement.Land
	held      [terrain.ZoneCount]bool
	things    map[entity.ID]*entity.Thing
	handles   map[entity.ID][]physics.Handle
	colliders []physics.Collider
}

func newLand() *land {
	return &land{
		Land:    movement.Land{Terrain: new(terrain.Terrain), Space: physics.NewSpace()},
		things:  map[entity.ID]*entity.Thing{},
		handles: map[entity.ID][]physics.Handle{},
	}
}

func (l *land) enter(defs *content.Registry, zone wire.Zone) {
	l.held[zone.ID] = true
	for _, thing := range zone.Things {
		l.put(defs, thing)
	}
}

func (l *land) leave(zone terrain.ZoneID) {
	l.held[zone], l.Terrain[zone] = false, nil
	for id, thing := range l.things {
		if terrain.ZoneOf(thing.At) == zone {
			l.remove(id)
		}
	}
}

func (l *land) put(defs *content.Registry, thing entity.Thing) {
	l.remove(thing.ID)
	l.things[thing.ID] = &thing
	l.colliders = defs.Colliders(l.colliders[:0], &thing)
	for _, collider := range l.colliders {
		l.handles[thing.ID] = append(l.handles[thing.ID], l.Space.Insert(collider))
	}
}

func (l *land) remove(id entity.ID) {
	for _, handle := range l.handles[id] {
		l.Space.Remove(handle)
	}
	delete(l.handles, id)
	delete(l.things, id)
}

// knownAround reports whether all that a body at p could meet has arrived.
func (l *land) knownAround(p physics.Vec) bool {
	for zone := range terrain.ZonesIn(physics.Around(p, overhang)) {
		if !l.held[zone] {
			return false
		}
	}
	return true
}
