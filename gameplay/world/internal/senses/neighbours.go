package senses

import (
	"iter"

	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// What a creature asks about its neighbours must cost the same however many
// they are. The answers come from the zones' lists, whose order a save keeps.

// ListThreats notes the creatures of each awake zone that a tame might attack.
func ListThreats(s *store.Store) {
	for _, id := range s.AwakeZones() {
		z := s.Zone(id)
		for i := range z.Creatures {
			if z.Creatures[i].Threatens {
				z.Threats = append(z.Threats, z.Creatures[i].CreatureRef)
			}
		}
	}
}

// NearestEnemy finds a tame for a hostile creature, or a threat for a tame.
// In a crowd it sees a different batch of them at each look.
func NearestEnemy(s *store.Store, c store.CreatureRef, within float64) (found entity.Presence) {
	look, at, side := int(s.Tick/creature.ThinkEvery)+int(c.ID()), c.At(), c.Allegiance()
	for id := range terrain.ZonesIn(physics.Around(at, within+store.WidestBody)) {
		others := s.Zone(id).Tames
		if side.Keeper != 0 {
			others = s.Zone(id).Threats
		}
		batches := creature.Batches(len(others))
		for i := look % batches; i < len(others); i += batches {
			other := others[i]
			if touches(other, at, within) && !other.Removed() && !other.DownedAt(s.Tick) && creature.Opposes(side, other.Allegiance()) && !Hidden(s, at, other.At()) {
				found = entity.Nearer(at, found, other.Presence())
			}
		}
	}
	return found
}

func touches(c store.CreatureRef, at physics.Vec, radius float64) bool {
	reach := radius + c.Kind().Radius
	return c.At().DistSq(at) < reach*reach
}

// Neighbours yields the other creatures that touch a disc around one, for a caller
// who stops at the first few. It begins with those born next after it, so that no
// two search the same stretch of a crowd.
func Neighbours(s *store.Store, c *store.Creature, radius float64) iter.Seq[store.CreatureRef] {
	return func(yield func(store.CreatureRef) bool) {
		search := func(others []store.Resident) bool {
			for i := range others {
				if others[i].Touches(c.At, radius) && !yield(others[i].CreatureRef) {
					return false
				}
			}
			return true
		}
		home := s.ZoneAt(c.At)
		self := home.IndexOf(c.ID)
		if !search(home.Creatures[self+1:]) || !search(home.Creatures[:self]) {
			return
		}
		for id := range terrain.ZonesIn(physics.Around(c.At, radius+store.WidestBody)) {
			if z := s.Zone(id); z != home && !search(z.Creatures) {
				return
			}
		}
	}
}
