package publish

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/parallel"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// creaturesPerBatch is how many creatures a core takes at a time.
const creaturesPerBatch = 64

func updateCreatures(s *store.Store) {
	parallel.Each(s, s.Due(), creaturesPerBatch, func(s *store.Store, due **store.Creature) {
		c := *due
		if c.ProfileStale = (!c.Untouched || c.Driver != nil) && profileOf(s, c) != c.Published; !c.ProfileStale {
			note(s, c)
		}
	})
	for _, c := range s.Due() {
		if c.ProfileStale {
			updateProfile(s, c)
		}
	}
	for _, c := range s.TakeEdited() {
		updateProfile(s, c)
	}
}

func note(s *store.Store, c *store.Creature) {
	if !c.Removed() {
		threatens := creature.Threatens(c.Kind.Nature, c.Mind.Calm()) && (c.Untouched || c.Taming.Keeper == 0)
		s.NoteResident(c, threatens, visitInterval(s, c))
	}
}

// visitInterval returns how often the systems have something to do with a creature.
func visitInterval(s *store.Store, c *store.Creature) clock.Tick {
	_, swinging := c.Swing.Act(s.Tick)
	moved := c.Push != (physics.Vec{}) || c.Driver != nil || c.Aboard != 0
	if swinging || moved || c.BusyAt(s.Tick) || !c.Untouched && (c.Hauler != 0 || c.Published.Exposed) {
		return 1
	}
	every := c.Mind.StepEvery()
	// What is done each second, healing and the passing of an animal's life, must fall on a visit.
	if every > creature.ThinkEvery && (c.Damage > 0 || !c.Untouched) {
		return creature.ThinkEvery
	}
	return every
}

// profileOf returns a creature's profile, and notes whether that has only what it was born with.
func profileOf(s *store.Store, c *store.Creature) entity.Profile {
	profile := s.Profile(c.Ref())
	c.Untouched = profile == entity.Profile{ID: c.ID, Prefab: c.Prefab, Stars: c.Stars, Coat: profile.Coat}
	return profile
}

// updateProfile may touch the lists of tames, so it is not shared among the cores.
func updateProfile(s *store.Store, c *store.Creature) {
	if c.ProfileStale = false; c.Removed() {
		return
	}
	profile, old := profileOf(s, c), &c.Published
	if profile.Keeper != old.Keeper || profile.Care.Tamed != old.Care.Tamed || profile.Name != old.Name ||
		profile.Care.Order != old.Care.Order || profile.Care.Breeding != old.Care.Breeding {
		s.IndexKeeper(c)
	}
	if profile != *old {
		c.Published = profile
		c.ProfileRevision++
	}
	note(s, c)
}
