package ai

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/world/internal/senses"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// dueToSeparate reports whether it is a creature's turn to be nudged out of others.
// The creatures of a crowded zone take turns, so that it has no more nudges than
// any other.
func dueToSeparate(s *store.Store, c *store.Creature) bool {
	period := clock.Second
	if c.Mind.Plan.Kind > creature.Graze || c.Push != (physics.Vec{}) {
		period = creature.ThinkEvery
	}
	return s.Every(period*clock.Tick(creature.Batches(len(s.ZoneAt(c.At).Creatures))), c.ID)
}

// separate nudges a creature out of others. Players pass through all of them.
func separate(s *store.Store, c *store.Creature) {
	nudges := 0
	for other := range senses.Neighbours(s, c, c.Mind.Spacing(c.Kind)) {
		if other.ID() == c.Mind.Foe {
			continue
		}
		c.Push = creature.Nudged(c.Push, c.Presence(), other.Presence())
		if nudges++; nudges == creature.MaxNudges {
			return
		}
	}
}
