// Package zones generates a new world, gives an old one the land that it lacks, and
// fills each zone with its trees and rocks when a player first comes near.
package zones

import (
	"log/slog"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/gameplay/worldgen"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// Generate makes a new world.
func Generate(defs *content.Registry, spec worldsave.Spec, set rules.Set, log *slog.Logger) *store.Store {
	var island worldgen.Island
	var hour float64
	if spec.Flat {
		island, hour = worldgen.Flat(defs), defs.Game.Flat.StartHour
	} else {
		island, hour = worldgen.Generate(defs, spec.Seed), defs.Game.Island.StartHour
	}
	s := store.New(defs, worldsave.Header{Spec: spec, Time: clock.WorldTime(0).Next(hour), Keys: slices.Clone(spec.Keys)}, set, log)
	s.Temple = s.LastID + 1
	adopt(s, island)
	if spec.Keys.Has(worldkey.QuickStart) {
		s.SetKey(worldkey.BondStones)
		chest := things.Create(s, entity.Thing{Prefab: defs.Game.QuickStart.Chest, At: defs.Game.QuickStart.ChestAt.Vec(), Fixed: true})
		s.UpdateThing(chest, func(r *worldsave.ThingRecord) { r.Rolled = true })
		s.Source(ledger.QuickStart, defs.Game.QuickStart.Gifts...)
		things.Stow(s, chest, defs.Game.QuickStart.Gifts...)
	}
	return s
}

// adopt gives a world the ground and the lists of an island, and adds the island's things and dens to its own.
func adopt(s *store.Store, island worldgen.Island) {
	for _, lack := range island.Lacks {
		s.Log.Warn("the world has no room for an isle, or for as many as a spawn needs", "of", lack)
	}
	s.Landmarks, s.NoBuild, s.Clearings = island.Landmarks, island.NoBuild, island.Clearings
	s.Isles, s.Spawns = island.Isles, island.Spawns
	for id, ground := range island.Terrain {
		if ground != s.Land.Terrain[id] {
			s.SetGround(terrain.ZoneID(id), ground)
			s.MarkUnpopulated(terrain.ZoneID(id))
		}
	}
	for _, den := range island.Dens {
		s.AddDen(worldsave.DenRecord{Den: den})
	}
	createAll(s, island.Things)
}

// Wake wakes and populates the zones near players, and lets all others sleep.
func Wake(s *store.Store) {
	s.WakeZones()
	for _, id := range s.AwakeZones() {
		populate(s, id)
	}
}

// PopulateAround populates the zones around a place, as a player's coming would.
func PopulateAround(s *store.Store, at physics.Vec) {
	for id := range terrain.ZonesIn(physics.Around(at, store.Sight)) {
		populate(s, id)
	}
}

func populate(s *store.Store, id terrain.ZoneID) {
	if s.Zone(id).Populated || lacksBiome(s, id) {
		return
	}
	s.MarkPopulated(id)
	if !s.Spec.Flat {
		wilds := worldgen.Wilds(s.Content, s.Spec.Seed, s.Land.Terrain, s.Clearings, id)
		// Somebody may have built there while it waited for a pack.
		createAll(s, slices.DeleteFunc(wilds, func(p worldgen.Placement) bool {
			outline := s.Content.Outline(&entity.Thing{Prefab: p.Prefab, At: p.At, Size: p.Size})
			return s.Land.Space.Touches(outline, physics.Piece|physics.Wall|physics.PieceNonsolid)
		}))
	}
}

// lacksBiome reports whether some of a zone's ground is of a pack that has gone.
// Its wilds then wait for the pack to return.
func lacksBiome(s *store.Store, id terrain.ZoneID) bool {
	known, ground := len(s.Content.Biomes()), s.Land.Terrain[id]
	return len(s.Biomes) > known && ground != nil &&
		slices.ContainsFunc(ground[:], func(cell terrain.Cell) bool { return int(cell.Biome) >= known })
}

func createAll(s *store.Store, placements []worldgen.Placement) {
	for _, p := range placements {
		things.Create(s, entity.Thing{Prefab: p.Prefab, At: p.At, Yaw: p.Yaw, Size: p.Size, Label: p.Label, Fixed: p.Fixed})
	}
}
