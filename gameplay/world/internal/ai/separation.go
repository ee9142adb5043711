package ai

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/world/internal/senses"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// takesTurn reports whether a creature does now what it would do once in a period. Those
// of a crowded zone take turns, so that it has no more of that work than any other.
func takesTurn(s *store.Store, c *store.Creature, period clock.Tick) bool {
	return s.Every(period*clock.Tick(creature.Batches(len(s.ZoneAt(c.At).Creatures))), c.ID)
}

// dueToSeparate reports whether it is a creature's turn to be nudged out of others.
func dueToSeparate(s *store.Store, c *store.Creature) bool {
	period := clock.Second
	if c.Mind.Plan.Kind > creature.Graze || c.Push != (physics.Vec{}) {
		period = creature.ThinkEvery
	}
	return takesTurn(s, c, period)
}

// separate nudges a creature out of others. Players pass through all of them.
func separate(s *store.Store, c *store.Creature) {
	nudges := 0
	for other := range senses.Neighbours(s, c, c.Kind.Radius) {
		if other.ID() == c.Mind.Foe {
			continue
		}
		c.Push = creature.Nudged(c.Push, c.Presence(), other.Presence())
		if nudges++; nudges == creature.MaxNudges {
			return
		}
	}
}

// spread has a follower or a fighter step round its keeper or its foe, away from
// its neighbours there. A tame that fights also keeps off its keeper.
func spread(s *store.Store, c *store.Creature, sensed *creature.Senses) {
	centre, rings := c.Mind.Rings(sensed)
	if !rings || len(c.Path) > 0 || !takesTurn(s, c, creature.ThinkEvery) {
		return
	}
	self, crowding, heeded := c.Presence(), 0.0, 0
	if sensed.Keeper.ID != 0 && sensed.Keeper.At != centre {
		crowding = creature.Crowding(centre, self, sensed.Keeper)
	}
	for other := range senses.Neighbours(s, c, c.Kind.Radius+creature.ElbowRoom) {
		if other.At() == centre {
			continue
		}
		crowding += creature.Crowding(centre, self, other.Presence())
		if heeded++; heeded == creature.MaxNudges {
			break
		}
	}
	c.Mind.GiveWay(sensed, centre, crowding)
}
