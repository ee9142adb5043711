package content

import (
	"slices"

	"hearthbond/gameplay/text"
	"hearthbond/gameplay/worldkey"
)

// RaidID names a raid, as a pack defines it.
type RaidID string

// Raid is an attack on a home, in waves.
type Raid struct {
	Definition
	ID RaidID
	// After is the world key that lets it come.
	After worldkey.Key `toml:"after" required:"true"`
	// Warning is what those at the home are told beforehand.
	Warning text.Key   `toml:"warning" required:"true" ref:"text"`
	Waves   []RaidWave `toml:"waves" required:"true"`
	// Loot is left by the bed once the last wave is beaten.
	Loot []Loot `toml:"loot"`
}

// RaidWave is the creatures of a raid that come together.
type RaidWave struct {
	Foes []Brood `toml:"foes" required:"true"`
}

// Raid returns the raid with an identifier, or nil.
func (r *Registry) Raid(id RaidID) *Raid { return r.raids.byID[id] }

// Raids lists the identifier of every raid, in the order of the files.
func (r *Registry) Raids() []RaidID { return slices.Clone(r.raids.written) }

func (r *Raid) check(c checker) {
	c.requireWorldKey("after", r.After)
	checkLoot(c, "loot", r.Loot)
	for _, wave := range r.Waves {
		for _, brood := range wave.Foes {
			c.requireWild("waves", brood.Creature)
			kind := c.Creature(brood.Creature)
			c.require(kind == nil || kind.Nature == Hostile, "waves", "%s is not hostile", brood.Creature)
		}
	}
}
