package spawning

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/wilds"
	"hearthbond/gameplay/world/internal/store"
)

// RefillDens fills each den of the awake zones that is short of creatures, if its time has come.
func RefillDens(s *store.Store) {
	for _, id := range s.AwakeZones() {
		for _, index := range s.Zone(id).Dens {
			refill(s, index)
		}
	}
}

func refill(s *store.Store, index int) {
	d := &s.Dens[index]
	if d.Living >= d.Den.Count || s.Content.Creature(d.Den.Prefab) == nil || !wilds.Refills(d.Due, s.Time, s.Watched(d.Den.At, s.Content.Game.Wilds.OutOfSight)) {
		return
	}
	rng := s.Random(entity.ID(index), store.ForSpawning, int64(s.Tick))
	for ; d.Living < d.Den.Count; d.Living++ {
		offset := wilds.DenOffset(s.Content, rng)
		c := spawnWild(s, d.Den.Prefab, d.Den.At, offset)
		c.Stars = max(c.Stars, d.Den.Stars)
		c.Den, c.Mind.Home, c.Facing = index+1, d.Den.At, offset.Angle()
	}
}

// LeaveDen lets a creature's den replace it in time.
func LeaveDen(s *store.Store, c *store.Creature) {
	if c.Den != 0 {
		d := &s.Dens[c.Den-1]
		d.Living--
		d.Due, c.Den = s.Time+s.Content.Game.Wilds.DenRefills, 0
	}
}
