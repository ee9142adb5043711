package townportal

import (
	"math/rand/v2"
	"slices"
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

// Roll makes a chest's roll, from a random stream that is the chest's own.
func (r Rules) Roll(rng *rand.Rand) (tome entity.Stack, found bool) {
	return entity.Stack{Item: MysteriousTome, Count: 1}, rng.Float64() < r.DropChance
}

// OpensDoor reports whether reading an item opens a town portal.
func OpensDoor(item entity.Item) bool { return item == Tome }

// HasTome reports whether a pack holds an item that opens a town portal.
func HasTome(pack []entity.Stack) bool {
	return slices.ContainsFunc(pack, func(stack entity.Stack) bool { return OpensDoor(stack.Item) })
}

// Ware returns the Mysterious Tome as Haldor offers it, and whether he does.
func (r Rules) Ware(keys worldkey.Set) (content.Ware, bool) {
	ware := content.Ware{Lot: content.Lot{Item: MysteriousTome, Count: 1}, Price: r.HaldorPrice}
	return ware, !r.HaldorRequiresElder || keys.Has(ElderDefeated)
}
