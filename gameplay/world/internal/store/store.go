// Package store owns a world's entities and the indexes over them. It holds no rule.
//
// It knows what has changed, because nothing can be changed without it. Lookups
// and lists give read-only handles: [Thing], [CreatureRef] and [PlayerRef]. A thing
// changes inside [Store.UpdateThing]. A *[Creature] or *[Player] may be written to
// freely, and the store has noted it for the next save by the time it hands one
// out. So no system may keep one from step to step.
//
// A method that only reads writes nothing at all, and no list's order depends on a map's.
package store

import (
	"log/slog"
	"slices"
	"strings"
	"sync"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/difficulty"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// Store is the state of one world.
type Store struct {
	worldsave.Header
	Content *content.Registry
	Rules   rules.Set
	Log     *slog.Logger
	// Now is the wall clock, as last reported.
	Now clock.WallTime
	// Land is the ground, and the colliders of things. Only the store changes it.
	Land movement.Land
	// Biomes names the numbers in the ground: the content's biomes, and then those whose packs have gone.
	Biomes terrain.Palette
	// Changes is what this step has to tell the host.
	Changes Changes
	// Missing lists, sorted, the identifiers for which something is hidden.
	Missing []string

	things     map[entity.ID]*Thing
	creatures  map[entity.ID]*Creature
	players    map[entity.ID]*Player
	byIdentity map[entity.Identity]*Player
	hidden     hidden

	overview   func() *terrain.Overview
	zones      [terrain.ZoneCount]Zone
	awakeZones []terrain.ZoneID
	due        []*Creature

	// Each of these lists is sorted by ID.
	allPlayers []PlayerRef
	online     []*Player
	casters    []PlayerRef
	claimed    []CreatureRef
	bosses     []CreatureRef
	portals    []*Thing
	bondStones []*Thing
	waystones  []*Thing
	withLore   []*Thing

	portalLinks     map[entity.ID]entity.ID // nil while they are out of date
	bossAwake       bool
	globalsRevision uint64

	edited  []*Creature // handed out by Edit since the last TakeEdited
	unsaved unsaved
	hashes  hashes
}

// New returns a store with a header and nothing else in it.
func New(defs *content.Registry, header worldsave.Header, set rules.Set, log *slog.Logger) *Store {
	s := &Store{
		Header: header, Content: defs, Rules: set, Log: log, Biomes: defs.Biomes(),
		Land:            movement.Land{Terrain: new(terrain.Terrain), Space: physics.NewSpace()},
		things:          map[entity.ID]*Thing{},
		creatures:       map[entity.ID]*Creature{},
		players:         map[entity.ID]*Player{},
		byIdentity:      map[entity.Identity]*Player{},
		globalsRevision: 1,
	}
	s.overview = sync.OnceValue(s.Land.Terrain.Overview)
	for _, id := range header.Populated {
		if id < terrain.ZoneCount {
			s.zones[id].Populated = true
		}
	}
	s.Dens = nil
	for _, den := range header.Dens {
		s.AddDen(den)
	}
	return s
}

// NewID returns an ID that nothing has had.
func (s *Store) NewID() entity.ID {
	s.LastID++
	return s.LastID
}

// Every reports whether this tick is an entity's turn for work that it does
// once in a period. Turns are spread over the period by ID.
func (s *Store) Every(period clock.Tick, id entity.ID) bool {
	return (s.Tick+clock.Tick(id))%period == 0
}

// SetKey sets a world key.
func (s *Store) SetKey(key worldkey.Key) {
	if !s.Keys.Has(key) {
		s.Keys = append(s.Keys, key)
		s.globalsRevision++
	}
}

// RemoveKey clears a world key.
func (s *Store) RemoveKey(key worldkey.Key) {
	s.Keys = slices.DeleteFunc(s.Keys, func(set worldkey.Key) bool { return strings.EqualFold(string(set), string(key)) })
	s.globalsRevision++
}

// SetDifficulty changes how hard the world is.
func (s *Store) SetDifficulty(set difficulty.Set) {
	s.Spec.Difficulty = set
	s.globalsRevision++
}

// SetRaid changes the state of the raids.
func (s *Store) SetRaid(raid view.Raid) {
	s.Raid = raid
	s.globalsRevision++
}

// GlobalsRevision rises when anything changes that every player is told.
func (s *Store) GlobalsRevision() uint64 { return s.globalsRevision }
