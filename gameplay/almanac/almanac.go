// Package almanac derives from a registry what a journal tells of it: where each creature
// lives and how it fights, and where each item is found. It knows nothing of any one world.
package almanac

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
)

// Almanac answers questions about one registry. It never changes once it is made.
type Almanac struct {
	defs *content.Registry
	// found has, for each biome and dungeon, the things and creatures that are there.
	found []place
}

type place struct {
	name    text.Message
	prefabs []entity.Prefab
}

// New returns the almanac of a registry.
func New(defs *content.Registry) *Almanac {
	a := &Almanac{defs: defs}
	for _, id := range defs.Biomes() {
		a.survey(a.biomeName(id), inBiome(defs, defs.BiomeNamed(id)))
	}
	for _, id := range defs.Dungeons() {
		a.survey(text.Say(defs.Dungeon(id).Label), inDungeon(defs, defs.Dungeon(id)))
	}
	return a
}

// Places names the biomes and dungeons in which a thing or a creature is found.
func (a *Almanac) Places(prefab entity.Prefab) (names []text.Message) {
	for _, place := range a.found {
		if slices.Contains(place.prefabs, prefab) {
			names = append(names, place.name)
		}
	}
	return names
}

// biomeName is the text name_ID, as for a prefab. A dungeon's own biome goes by the dungeon's name.
func (a *Almanac) biomeName(id terrain.BiomeID) text.Message {
	for _, dungeon := range a.defs.Dungeons() {
		if kind := a.defs.Dungeon(dungeon); kind.Biome == id {
			return text.Say(kind.Label)
		}
	}
	return text.Name(entity.Prefab(id))
}

// survey notes a place with some prefabs, and all that those bring with them.
func (a *Almanac) survey(name text.Message, prefabs []entity.Prefab) {
	var here []entity.Prefab
	for len(prefabs) > 0 {
		next := prefabs[0]
		prefabs = prefabs[1:]
		if next != "" && !slices.Contains(here, next) {
			here, prefabs = append(here, next), append(prefabs, broughtBy(a.defs, next)...)
		}
	}
	a.found = append(a.found, place{name, here})
}

// broughtBy lists what lives by a thing or is woken at it, or what a creature bears or summons.
func broughtBy(defs *content.Registry, prefab entity.Prefab) (brought []entity.Prefab) {
	thing, _ := defs.Thing(prefab)
	for _, brood := range thing.Lair {
		brought = append(brought, brood.Creature)
	}
	if thing.Altar != nil {
		brought = append(brought, thing.Altar.Summons)
	}
	creature := defs.Creature(prefab)
	if creature == nil {
		return brought
	}
	for _, move := range movesOf(creature) {
		if move.Summons != nil {
			brought = append(brought, move.Summons.Creature)
		}
	}
	return append(brought, creature.Young())
}

func inBiome(defs *content.Registry, biome *content.BiomeKind) []entity.Prefab {
	prefabs := append(slices.Clone(biome.Prowlers), biome.Cliffs)
	for _, wild := range biome.Wilds {
		prefabs = append(prefabs, wild.Thing)
	}
	for _, spawn := range defs.Spawns() {
		if spawn.Biome == biome.ID {
			prefabs = append(append(prefabs, spawn.Creature), inSite(defs.Site(spawn.Site))...)
		}
	}
	if island := &defs.Game.Island; island.Home == biome.ID {
		prefabs = append(prefabs, inSite(defs.Site(island.Start))...)
	}
	return prefabs
}

func inSite(site *content.SiteKind) (prefabs []entity.Prefab) {
	if site == nil {
		return nil
	}
	for _, step := range site.Layout {
		prefabs = append(prefabs, step.Put, step.Ring, step.Scatter, step.Den)
		if step.House != nil {
			prefabs = append(prefabs, step.House.Chest, step.House.Store)
		}
	}
	return prefabs
}

func inDungeon(defs *content.Registry, dungeon *content.DungeonKind) []entity.Prefab {
	prefabs := defs.ThingsIn(dungeon, dungeon.Entry, dungeon.Plain, dungeon.Key, dungeon.Exit, dungeon.Keeper)
	for _, vault := range dungeon.Vaults {
		prefabs = append(prefabs, defs.ThingsIn(dungeon, vault.Rooms, vault.Deep)...)
	}
	return prefabs
}
