package store

import (
	"slices"
	"sync"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// Sight is the distance from a player, in metres, within which every zone is
// awake and populated.
const Sight = 48

// Zone lists what is in one square of the world, each by rising ID.
type Zone struct {
	Things  []*Thing
	Loose   []*Thing
	Traps   []*Thing
	Troughs []*Thing
	// Bells are the things that herds gather round.
	Bells     []*Thing
	Creatures []Resident
	Tames     []CreatureRef // those of its creatures that have an owner
	Dens      []int         // indices into the header's
	// Watchers are the players who keep it awake. With none it sleeps.
	Watchers  []*Player
	Populated bool

	// Systems write these two, and the store all the others.

	// Threats are those of its creatures that a tame might attack, while it is awake.
	Threats []CreatureRef
	// UpkeepDue is when one of its things next needs looking at.
	UpkeepDue clock.WorldTime
}

// Zone returns a zone.
func (s *Store) Zone(id terrain.ZoneID) *Zone { return &s.zones[id] }

// ZoneAt returns the zone that a place is in.
func (s *Store) ZoneAt(p physics.Vec) *Zone { return &s.zones[terrain.ZoneOf(p)] }

// WakeZones wakes the zones within sight of a player, and lets all others sleep.
func (s *Store) WakeZones() {
	for _, id := range s.awakeZones {
		z := &s.zones[id]
		z.Watchers, z.Threats = z.Watchers[:0], z.Threats[:0]
	}
	s.awakeZones = s.awakeZones[:0]
	for _, p := range s.online {
		for id := range terrain.ZonesIn(physics.Around(p.Body.At, Sight)) {
			z := &s.zones[id]
			if len(z.Watchers) == 0 {
				s.awakeZones = append(s.awakeZones, id)
			}
			z.Watchers = append(z.Watchers, p)
		}
	}
	slices.Sort(s.awakeZones)
	s.listDue()
	bossAwake := slices.ContainsFunc(s.bosses, func(r CreatureRef) bool { return len(s.ZoneAt(r.At()).Watchers) > 0 })
	if bossAwake != s.bossAwake {
		s.bossAwake = bossAwake
		s.globalsRevision++
	}
}

// AwakeZones lists the zones that WakeZones woke.
func (s *Store) AwakeZones() []terrain.ZoneID { return s.awakeZones }

// BossAwake reports whether a boss is in an awake zone.
func (s *Store) BossAwake() bool { return s.bossAwake }

// AddDen gives the world one more den.
func (s *Store) AddDen(den worldsave.DenRecord) {
	z := s.ZoneAt(den.Den.At)
	z.Dens, s.Dens = append(z.Dens, len(s.Dens)), append(s.Dens, den)
}

// AddDungeon gives the world one more dungeon. What it returns is valid until the next is added.
func (s *Store) AddDungeon(d terrain.Dungeon) *terrain.Dungeon {
	s.Dungeons = append(s.Dungeons, d)
	s.globalsRevision++
	return &s.Dungeons[len(s.Dungeons)-1]
}

// MarkPopulated notes that a zone has been given its trees and rocks.
func (s *Store) MarkPopulated(id terrain.ZoneID) {
	s.zones[id].Populated = true
	s.Populated = append(s.Populated, id)
}

// MarkUnpopulated lets a zone be given its trees and rocks anew, as one that was open sea.
func (s *Store) MarkUnpopulated(id terrain.ZoneID) {
	if s.zones[id].Populated {
		s.zones[id].Populated = false
		s.Populated = slices.DeleteFunc(s.Populated, func(other terrain.ZoneID) bool { return other == id })
	}
}

// SetGround replaces a zone's ground, which is never changed in place.
func (s *Store) SetGround(id terrain.ZoneID, ground *terrain.Ground) {
	s.RestoreGround(id, ground)
	s.unsaved.grounds = append(s.unsaved.grounds, id)
	s.Changes.Grounds = append(s.Changes.Grounds, id)
}

// RestoreGround is SetGround for ground that is in the save already.
func (s *Store) RestoreGround(id terrain.ZoneID, ground *terrain.Ground) {
	if s.Land.Terrain[id] = ground; id.OnSurface() {
		s.overview = sync.OnceValue(s.Land.Terrain.Overview)
	}
	s.hashes.groundFresh = false
	s.forgetOpenGround(id.Rect())
}

// Overview returns the map of the whole surface.
func (s *Store) Overview() *terrain.Overview { return s.overview() }
