package townportal

import (
	"math/rand/v2"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/worldkey"
)

// The content that the town portal's rules name.
const (
	Tome           entity.Item   = "TownPortal_Tome"
	MysteriousTome entity.Item   = "TownPortal_MysteriousTome"
	DoorPrefab     entity.Prefab = "TownPortal_Door"
	FieldPrefab    entity.Prefab = "TownPortal_Field"
	ElderDefeated  worldkey.Key  = "defeated_gdking"
)

// Rolls reports whether a container that has not rolled for a Mysterious Tome
// does so now. While the chance is zero none does, so each keeps its one roll.
func (r Rules) Rolls(container *entity.Thing, biome terrain.BiomeID) bool {
	return r.DropChance > 0 &&
		container.Builder == 0 &&
		(biome == "Meadows" || biome == "BlackForest") &&
		strings.Contains(strings.ToLower(string(container.Prefab)), "chest")
}

// HoldsTome makes a chest's roll, from a random stream that is the chest's own.
func (r Rules) HoldsTome(rng *rand.Rand) bool { return rng.Float64() < r.DropChance }

// Ware returns the Mysterious Tome as Haldor offers it, and whether he does.
func (r Rules) Ware(keys worldkey.Set) (content.Ware, bool) {
	ware := content.Ware{Lot: content.Lot{Item: MysteriousTome, Count: 1}, Price: r.HaldorPrice}
	return ware, !r.HaldorRequiresElder || keys.Has(ElderDefeated)
}
