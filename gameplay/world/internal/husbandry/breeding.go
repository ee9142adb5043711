package husbandry

import (
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/senses"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/spots"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// breed passes a second of an animal's courtship, which may end in a birth.
func breed(s *store.Store, c *store.Creature) {
	if c.Aboard != 0 || !c.Taming.Fertile(c.Kind) {
		return
	}
	herd := herdOf(s, c)
	if c.Taming.Court(herd.Mate, herd.Size) {
		young := spawning.Spawn(s, c.Kind.Young(), c.At, physics.Heading(c.Facing).Perp())
		Adopt(s, young, c.Taming.Keeper)
		s.CueOn(cue.Hearts, young)
		s.Tell(c.Taming.Keeper, view.Feed, text.Say("$msg_born", young.Called()))
	}
}

// herdOf counts an animal's herd, and stops once that is too large to breed.
func herdOf(s *store.Store, c *store.Creature) creature.Herd {
	herd := creature.Herd{Size: 1} // itself
	for neighbour := range senses.Neighbours(s, c, creature.HerdRange) {
		other := s.Edit(neighbour) // a birth ends the mate's courtship too
		if other.Aboard != 0 {
			continue
		}
		if herd.Add(s.Content, c.Prefab, other.Prefab, &other.Taming, other.At.Dist(c.At)); herd.Full() {
			break
		}
	}
	return herd
}

// growUp makes a young animal an adult, and moves it if it has outgrown its place.
func growUp(s *store.Store, c *store.Creature) {
	s.SetPrefab(c, c.Kind.Adult)
	if !c.Free() {
		return
	}
	if spot, _ := spots.Find(s, travel.Here(c.At, c.Kind.Radius), c.ID); spot != c.At {
		bodies.PutDown(s, c, spot)
	}
}
