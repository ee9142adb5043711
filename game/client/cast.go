package client

import (
	"cmp"
	"fmt"
	"slices"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/entity"
)

// maxCast bounds the actors that a host can make a client remember.
const maxCast = 1 << 15

// cast is the actors that the host has told of, by rising ID.
type cast []*member

// member is one actor. Its profile comes by the stream and its stances by
// datagram, in either order, and it is shown once it has both.
type member struct {
	id      entity.ID
	profile entity.Profile
	present bool
	// stances are the bases of later changes, by serial modulo wire.Memory.
	stances [wire.Memory]dated
	newest  uint32
	trail   trail
}

type dated struct {
	serial uint32
	stance wire.QuantizedPose
}

func (m *member) shown() bool { return m.present && m.newest > 0 }

// find returns an actor's record, making one if need be.
func (c *cast) find(id entity.ID) *member {
	i, found := slices.BinarySearchFunc(*c, id, func(m *member, id entity.ID) int { return cmp.Compare(m.id, id) })
	if !found {
		if len(*c) == maxCast {
			return &member{id: id}
		}
		*c = slices.Insert(*c, i, &member{id: id})
	}
	return (*c)[i]
}

func (c *cast) change(news wire.Cast) {
	for _, id := range news.Gone {
		c.find(id).present = false
	}
	for _, profile := range news.Profiles {
		m := c.find(profile.ID)
		m.profile, m.present = profile, true
	}
	// One that has gone is kept for as long as a change might name it as a base.
	*c = slices.DeleteFunc(*c, func(m *member) bool { return !m.present && m.newest+2*wire.Memory < news.Serial })
}

func (c *cast) move(snapshot *wire.Snapshot) error {
	for _, change := range snapshot.Changes {
		m := c.find(change.Actor)
		var base dated
		if change.Age > 0 {
			serial := snapshot.Serial - uint32(change.Age)
			if base = m.stances[serial%wire.Memory]; base.serial != serial {
				return fmt.Errorf("actor %d changes from snapshot %d, which did not hold it", m.id, serial)
			}
		}
		stance := change.From(base.stance)
		m.stances[snapshot.Serial%wire.Memory] = dated{snapshot.Serial, stance}
		m.trail.add(waypoint{float64(snapshot.Tick), stance.Pose(m.id)})
		m.newest = snapshot.Serial
	}
	return nil
}
