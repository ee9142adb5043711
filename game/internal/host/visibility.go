package host

import (
	"sync"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// visibilityCache reads each actor from the world once in a round of snapshots, however
// many clients can see it.
type visibilityCache struct {
	round   uint64
	players []visibleActor
	zones   [terrain.ZoneCount]struct {
		sync.Mutex
		round     uint64 // in which its creatures were last read
		creatures []visibleActor
	}
	sightings []world.Sighting
}

// visibleActor is an actor as snapshots tell of it.
type visibleActor struct {
	at       physics.Vec
	id       entity.ID
	pose     wire.QuantizedPose
	revision uint32 // of its profile
	player   bool
}

// begin forgets the last round.
func (l *visibilityCache) begin(w *world.World) {
	l.round++
	l.sightings = w.Players(l.sightings[:0])
	l.players = appendActors(l.players[:0], l.sightings)
}

func appendActors(dst []visibleActor, sightings []world.Sighting) []visibleActor {
	for i := range sightings {
		s := &sightings[i]
		dst = append(dst, visibleActor{s.Pose.At, s.Pose.ID, wire.Quantize(&s.Pose), s.Revision, s.Player})
	}
	return dst
}

// near appends the actors within sight of a place to dst. They are valid for this round.
// Many goroutines may ask at once, each with a buffer of its own.
func (l *visibilityCache) near(w *world.World, at physics.Vec, dst []*visibleActor, buffer *[]world.Sighting) []*visibleActor {
	dst = appendInSight(dst, l.players, at)
	for id := range terrain.ZonesIn(physics.Around(at, world.Sight)) {
		zone := &l.zones[id]
		zone.Lock()
		if zone.round != l.round {
			*buffer = w.CreaturesIn(id, (*buffer)[:0])
			zone.round, zone.creatures = l.round, appendActors(zone.creatures[:0], *buffer)
		}
		zone.Unlock()
		dst = appendInSight(dst, zone.creatures, at)
	}
	return dst
}

func appendInSight(dst []*visibleActor, actors []visibleActor, at physics.Vec) []*visibleActor {
	for i := range actors {
		if actors[i].at.DistSq(at) <= world.Sight*world.Sight {
			dst = append(dst, &actors[i])
		}
	}
	return dst
}
