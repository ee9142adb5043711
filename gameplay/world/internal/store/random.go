package store

import (
	"math/rand/v2"

	"hearthbond/gameplay/entity"
)

// Purpose tells an entity's random streams apart.
type Purpose uint64

// The purposes.
const (
	ForLoot Purpose = iota + 1
	ForTome
	forMind
	ForSpawning
	ForHeredity
	ForBirth
	ForDigging
	ForDungeon
	ForHarvest
	ForRaid
)

// Random returns the random stream of one entity, for one purpose, on one
// occasion. It depends on nothing else but the seed, so there is nothing to save.
func (s *Store) Random(id entity.ID, purpose Purpose, occasion int64) *rand.Rand {
	return rand.New(s.randomSource(id, purpose, occasion))
}

// Draws returns the first numbers of such a stream, from 0 up to 1. It allocates nothing.
func (s *Store) Draws(id entity.ID, purpose Purpose) (draws [3]float64) {
	source := *s.randomSource(id, purpose, 0)
	for i := range draws {
		draws[i] = float64(source.Uint64()>>11) / (1 << 53)
	}
	return draws
}

func (s *Store) randomSource(id entity.ID, purpose Purpose, occasion int64) *rand.PCG {
	// The odd multipliers spread neighbouring numbers over the whole seed.
	return rand.NewPCG(
		uint64(s.Spec.Seed)+uint64(id)*0x9e3779b97f4a7c15,
		uint64(purpose)*0xbf58476d1ce4e5b9+uint64(occasion)*0x94d049bb133111eb,
	)
}
