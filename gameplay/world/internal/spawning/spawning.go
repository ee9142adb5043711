// Package spawning brings creatures into the world and takes them out of it: from
// dens, with the night, or at another system's word.
package spawning

import (
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/loose"
	"hearthbond/gameplay/world/internal/spots"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// Spawn makes a creature on free, dry ground, at an offset from a place and on that
// place's side of any wall.
func Spawn(s *store.Store, prefab entity.Prefab, at, offset physics.Vec) *store.Creature {
	return s.AddCreature(prefab, spots.ForSpawn(s, prefab, at, offset))
}

// spawnWild is Spawn for a creature that the wilds bring forth, with the stars and coat that chance gives it.
func spawnWild(s *store.Store, prefab entity.Prefab, at, offset physics.Vec) *store.Creature {
	c := Spawn(s, prefab, at, offset)
	rng := s.Random(c.ID, store.ForHeredity, 0)
	c.Stars, c.Genes = creature.WildStars(c.Kind, rng), creature.WildGenes(s.Content.Coats(prefab), rng)
	return c
}

// Despawn takes a creature out of the world, and whoever is on it off it.
func Despawn(s *store.Store, c *store.Creature) {
	for _, p := range s.Online() {
		if p.Mount == c.ID || p.Drives == c {
			bodies.Dismount(s, p)
		}
	}
	s.RemoveCreature(c)
	LeaveDen(s, c)
}

// DespawnLeavingSaddle despawns an animal, and leaves nothing of it but its saddle.
func DespawnLeavingSaddle(s *store.Store, c *store.Creature) {
	Despawn(s, c)
	if c.Taming.Saddled {
		loose.Drop(s, c.Saddle(), c.At, 0)
	}
}
