package client

import (
	"cmp"
	"fmt"
	"slices"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/entity"
)

// maxActors bounds the actors that a host can make a client remember.
const maxActors = 1 << 15

// actorTable is the actors that the host has told of, by rising ID.
type actorTable []*remoteActor

// remoteActor is one actor. Its profile comes by the stream and its poses by
// datagram, in either order, and it is shown once it has both.
type remoteActor struct {
	id      entity.ID
	profile entity.Profile
	present bool
	// history are the bases of later changes, by serial modulo wire.SnapshotHistory.
	history [wire.SnapshotHistory]pastPose
	newest  uint32
	motion  interpolator
}

type pastPose struct {
	serial uint32
	pose   wire.QuantizedPose
}

func (a *remoteActor) shown() bool { return a.present && a.newest > 0 }

// find returns an actor's record, making one if need be.
func (t *actorTable) find(id entity.ID) *remoteActor {
	i, found := slices.BinarySearchFunc(*t, id, func(a *remoteActor, id entity.ID) int { return cmp.Compare(a.id, id) })
	if !found {
		if len(*t) == maxActors {
			return &remoteActor{id: id}
		}
		*t = slices.Insert(*t, i, &remoteActor{id: id})
	}
	return (*t)[i]
}

func (t *actorTable) applyChanges(news wire.ActorChanges) {
	for _, id := range news.Gone {
		t.find(id).present = false
	}
	for _, profile := range news.Profiles {
		m := t.find(profile.ID)
		m.profile, m.present = profile, true
	}
	// One that has gone is kept for as long as a change might name it as a base.
	*t = slices.DeleteFunc(*t, func(m *remoteActor) bool { return !m.present && m.newest+2*wire.SnapshotHistory < news.Serial })
}

func (t *actorTable) applyPoses(snapshot *wire.Snapshot) error {
	for _, change := range snapshot.Deltas {
		a := t.find(change.Actor)
		var base pastPose
		if change.Age > 0 {
			serial := snapshot.Serial - uint32(change.Age)
			if base = a.history[serial%wire.SnapshotHistory]; base.serial != serial {
				return fmt.Errorf("actor %d changes from snapshot %d, which did not hold it", a.id, serial)
			}
		}
		pose := change.From(base.pose)
		a.history[snapshot.Serial%wire.SnapshotHistory] = pastPose{snapshot.Serial, pose}
		a.motion.add(waypoint{float64(snapshot.Tick), pose.Pose(a.id)})
		a.newest = snapshot.Serial
	}
	return nil
}
