package content

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
)

// Spawn puts a site, or a herd in a glade of its own, about one biome of each world.
type Spawn struct {
	Definition
	ID string
	// It has either a Site or a Creature, of which Count live in each den.
	Site     terrain.SiteID `toml:"site" ref:"site"`
	Creature entity.Prefab  `toml:"creature" ref:"creature"`
	Count    Span[int]      `toml:"count" span:"true" default:"2 4" range:"1 32"`
	Stars    int            `toml:"stars" range:"0 3"`

	Biome terrain.BiomeID `toml:"biome" required:"true" ref:"biome"`
	FromStart
	// A world must have Needed of them, and gets PerZone more for each zone of the biome.
	Needed  int     `toml:"needed" range:"0 100"`
	PerZone float64 `toml:"per_zone" range:"0 4"`
	// Hostile keeps it out of every site's truce.
	Hostile bool `toml:"hostile"`
	// Shore puts it at the edge of the sea.
	Shore bool `toml:"shore"`
	// Beside puts its site next to each such thing in the biome, the nearest to the start first, up to Most.
	Beside entity.Prefab `toml:"beside" ref:"thing"`
	Most   int           `toml:"most" default:"100" range:"1 100"`
}

// Spawns lists the spawns in the order in which they pick their ground: that of their definitions.
func (r *Registry) Spawns() []*Spawn { return r.spawnsInOrder }

// FoundingSpawns lists the first spawns, which an island is chosen to have room for.
func (r *Registry) FoundingSpawns() []*Spawn {
	count := 1 + slices.Index(r.spawns.written, r.Game.Island.LastSpawn)
	return r.spawnsInOrder[:count:count]
}

func (r *Registry) indexSpawns() {
	for _, id := range r.spawns.written {
		spawn := r.spawns.byID[id]
		spawn.ID = id
		r.spawnsInOrder = append(r.spawnsInOrder, spawn)
	}
}

func (s *Spawn) check(c checker) {
	c.require((s.Site != "") != (s.Creature != ""), "site", `a spawn needs either a site or a creature; set the other to "" if it inherits one`)
	c.requireWild("creature", s.Creature)
	c.requireLand("biome", s.Biome)
	s.FromStart.check(c)
	c.require(s.Stars == 0 || s.Creature != "", "stars", "only a creature has stars")
	if s.Beside != "" {
		c.requireRound("beside", s.Beside)
		c.require(s.Site != "" && s.PerZone == 0 && !s.Shore, "beside", "it needs a site, and takes neither per_zone nor shore")
	}
}
