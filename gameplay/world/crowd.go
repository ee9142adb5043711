package world

import (
	"iter"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// What a creature asks about its neighbours must cost the same however many
// they are. The answers come from the zones' lists, whose order a save keeps.

// listThreats notes the creatures of each awake zone that a tame might attack.
func (w *World) listThreats() {
	for _, id := range w.awake {
		z := &w.zones[id]
		for _, b := range z.creatures {
			if creature.Threatens(b.kind.Nature, b.Mind.Calm()) && b.Taming.Keeper == 0 {
				z.threats = append(z.threats, b)
			}
		}
	}
}

// senseCreatures finds a tame for a hostile creature, or a threat for a tame.
// In a crowd it sees a different share of them at each look.
func (w *World) senseCreatures(b *beast) (found entity.Presence) {
	look := int(w.head.Tick/creature.ThinkEvery) + int(b.ID)
	for id := range terrain.ZonesIn(physics.Around(b.At, creature.GuardRange+widestBody)) {
		z := &w.zones[id]
		others := z.tames
		if b.Taming.Keeper != 0 {
			others = z.threats
		}
		shares := creature.Shares(len(others))
		for i := look % shares; i < len(others); i += shares {
			other := others[i]
			reach := creature.GuardRange + other.kind.Radius
			if other.At.DistSq(b.At) < reach*reach && !other.gone && !w.downed(other) && creature.Opposes(b.standing(), other.standing()) {
				found = entity.Nearer(b.At, found, other.presence())
			}
		}
	}
	return found
}

// jostles reports whether it is a creature's turn to be nudged out of others.
// The creatures of a crowded zone take turns, so that it has no more nudges than
// any other.
func (w *World) jostles(b *beast) bool {
	period := clock.Second
	if b.Mind.Plan.Urge > creature.Graze || b.Push != (physics.Vec{}) {
		period = creature.ThinkEvery
	}
	return w.every(period*clock.Tick(creature.Shares(len(w.zoneAt(b.At).creatures))), b.ID)
}

// jostle nudges a creature out of others. Players pass through all of them.
func (w *World) jostle(b *beast) {
	nudges := 0
	for other := range w.neighbours(b, b.Mind.ElbowRoom(b.kind)) {
		if other.ID == b.Mind.Foe {
			continue
		}
		b.Push = creature.Jostled(b.Push, b.presence(), other.presence())
		if nudges++; nudges == creature.MostNudges {
			return
		}
	}
}

// herdOf counts an animal's herd, and stops once that is too large to breed.
func (w *World) herdOf(b *beast) creature.Herd {
	herd := creature.Herd{Size: 1} // itself
	for other := range w.neighbours(b, creature.HerdRange) {
		if other.Aboard != 0 {
			continue
		}
		if herd.Meet(w.content, b.Prefab, other.Prefab, &other.Taming, other.At.Dist(b.At)); herd.Full() {
			break
		}
	}
	return herd
}

// neighbours yields the other creatures that touch a disc around one, for a caller
// who stops at the first few. It begins with those born next after it, so that no
// two search the same stretch of a crowd.
func (w *World) neighbours(b *beast, radius float64) iter.Seq[*beast] {
	return func(yield func(*beast) bool) {
		search := func(others []*beast) bool {
			for _, other := range others {
				if reach := radius + other.kind.Radius; other.At.DistSq(b.At) < reach*reach && !yield(other) {
					return false
				}
			}
			return true
		}
		home := w.zoneAt(b.At)
		self, _ := slices.BinarySearchFunc(home.creatures, b, byID)
		if !search(home.creatures[self+1:]) || !search(home.creatures[:self]) {
			return
		}
		for id := range terrain.ZonesIn(physics.Around(b.At, radius+widestBody)) {
			if z := &w.zones[id]; z != home && !search(z.creatures) {
				return
			}
		}
	}
}
