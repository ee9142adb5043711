package store

import (
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// NearestBell returns the nearest bell that is heard at a place, or nil.
func (s *Store) NearestBell(at physics.Vec) (nearest *Thing) {
	for id := range terrain.ZonesIn(physics.Around(at, creature.BellRange)) {
		for _, bell := range s.zones[id].Bells {
			if gap := bell.At().Dist(at); gap <= creature.BellRange && (nearest == nil || gap < nearest.At().Dist(at)) {
				nearest = bell
			}
		}
	}
	return nearest
}
