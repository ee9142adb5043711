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

// Despawn is the one way in which a creature leaves the world. Whoever is on it gets
// off, and its panniers stay.
func Despawn(s *store.Store, c *store.Creature) {
	for _, p := range s.Online() {
		if p.Mount == c.ID || p.Drives == c {
			bodies.Dismount(s, p)
		}
	}
	DropPanniers(s, c)
	s.RemoveCreature(c)
	LeaveDen(s, c)
}

// DespawnLeavingSaddle despawns an animal, and leaves nothing of it but what it wore.
func DespawnLeavingSaddle(s *store.Store, c *store.Creature) {
	Despawn(s, c)
	if c.Taming.Saddled {
		loose.Drop(s, c.Saddle(), c.At, 0)
	}
}

// DropPanniers leaves an animal's panniers and their load on the ground for good, if it
// wears any. From the water they wash up on the nearest shore.
func DropPanniers(s *store.Store, c *store.Creature) {
	if c.Panniers.Count == 0 {
		return
	}
	at := c.At
	if s.Land.Terrain.At(at).Wet() {
		at = spots.OnShore(s, at, c.Presence())
	}
	loose.Spill(s, s.TakePanniers(c), at)
}
