package content

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
)

// Spawn puts a site, or a herd in a glade of its own, about one biome of each new world.
type Spawn struct {
	Definition
	ID string
	// It has either a Site or a Creature, of which Count live in each den.
	Site     terrain.SiteID `toml:"site" ref:"site"`
	Creature entity.Prefab  `toml:"creature" ref:"creature"`
	Count    Span[int]      `toml:"count" span:"true" default:"2 4" range:"1 32"`

	Biome terrain.BiomeID `toml:"biome" required:"true" ref:"biome"`
	FromStart
	// A world must have Needed of them, and gets PerZone more for each zone of the biome.
	Needed  int     `toml:"needed" range:"0 100"`
	PerZone float64 `toml:"per_zone" range:"0 4"`
	// Hostile keeps it out of every site's truce.
	Hostile bool `toml:"hostile"`
}

// Spawns lists the spawns in the order in which they pick their ground: that of their definitions.
func (r *Registry) Spawns() []*Spawn { return r.spawnsInOrder }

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
}
