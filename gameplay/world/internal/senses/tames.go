package senses

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// senseOrder adds what a tame's order has it mind.
func senseOrder(s *store.Store, c *store.Creature, sensed *creature.Senses) {
	sensed.Order = c.Taming.Order
	switch {
	case sensed.Following && c.Mind.Plan.Kind <= creature.Stroll:
		if gate := s.FirstThing(physics.Circle(c.At, c.Kind.Radius+0.5), store.AnyLayer, func(t *store.Thing) bool { return t.Kind().Gate }); gate != nil {
			sensed.Doorway, sensed.Through = entity.Presence{ID: gate.ID(), At: gate.At()}, gate.Visible().Front()
		}
	case sensed.Order.Pastured():
		sensed.Ground, sensed.Post = s.Land.Terrain, c.Mind.Home
		if bell := s.Thing(c.Taming.Bell); bell != nil {
			sensed.Post = bell.At()
		}
		if c.Kind.Adult != "" {
			sensed.Parent = parentOf(s, c)
		}
		if c.Kind.Herds && sensed.Order == entity.Guard {
			sensed.Stray = strayOf(s, c, sensed.Post)
		}
	}
}

// parentOf returns a parent that keeps round the same bell as a young one.
func parentOf(s *store.Store, young *store.Creature) entity.Presence {
	for _, id := range young.Pedigree.Parents {
		if parent, alive := s.Creature(id); alive && parent.Bell() == young.Taming.Bell && parent.At().Dist(young.At) <= 2*creature.RoamRange {
			return parent.Presence()
		}
	}
	return entity.Presence{}
}

// strayOf returns the nearest that roams too far from a guard's bell, and is not on its way back.
// In a crowd it sees a different batch of them at each look.
func strayOf(s *store.Store, guard *store.Creature, bell physics.Vec) (nearest entity.Presence) {
	for id := range terrain.ZonesIn(physics.Around(bell, creature.RoamRange+1)) {
		tames := s.Zone(id).Tames
		batches := creature.Batches(len(tames))
		for i := int(s.Tick/(5*clock.Second)) % batches; i < len(tames); i += batches {
			if other := tames[i]; other.Bell() == guard.Taming.Bell && other.Strays(bell, s.Tick) && navigate.Clear(s.Land, guard.At, other.At(), guard.Kind.Radius) {
				nearest = entity.Nearer(guard.At, nearest, other.Presence())
			}
		}
	}
	return nearest
}
