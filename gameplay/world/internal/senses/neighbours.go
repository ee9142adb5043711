package senses

import (
	"cmp"
	"iter"
	"slices"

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
	for _, c := range s.Awake() {
		if creature.Threatens(c.Kind.Nature, c.Mind.Calm()) && c.Taming.Keeper == 0 && !c.Removed() {
			// An intent may have taken it to a sleeping zone, whose list nothing would clear.
			if z := s.ZoneAt(c.At); len(z.Watchers) > 0 {
				z.Threats = append(z.Threats, c.Ref())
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
		search := func(others []store.CreatureRef) bool {
			for _, other := range others {
				if touches(other, c.At, radius) && !yield(other) {
					return false
				}
			}
			return true
		}
		home := s.ZoneAt(c.At)
		self, _ := slices.BinarySearchFunc(home.Creatures, c.ID, func(other store.CreatureRef, id entity.ID) int { return cmp.Compare(other.ID(), id) })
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
