package creature

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// MealTime is how long an animal stands over a meal.
const MealTime = clock.Second

// IsCompany reports whether a player, this far off, is company to the animal:
// they keep it or have fed it, and it still trusts them.
func (k *TamingState) IsCompany(player entity.ID, gap float64) bool {
	return gap <= feederRange && (player == k.Keeper || slices.Contains(k.Friends, player)) && k.Trusts(player)
}

// FoodSource is where a tame helps itself to food.
type FoodSource uint8

// The food sources.
const (
	NoFoodSource FoodSource = iota
	Trough
	KeepersPack
)

// FoodSourceOf returns where an animal eats unasked. A hungry tame prefers a stocked
// trough, and otherwise takes from a keeper whom it follows or carries. The gap
// is to that keeper.
func FoodSourceOf(care entity.Care, trough, carriesKeeper bool, gap float64) FoodSource {
	switch {
	case !care.Tamed || !Hungry(care):
		return NoFoodSource
	case trough:
		return Trough
	case (care.Following() || carriesKeeper) && gap <= TroughRange:
		return KeepersPack
	}
	return NoFoodSource
}

// Herd is what an animal that is fit to breed makes of those around it.
type Herd struct {
	// Mate is the fertile one of its kind, near enough, that has courted longest.
	Mate *TamingState
	// Size counts its kind and their young.
	Size int
}

// Full reports whether the herd has no room for young.
func (h *Herd) Full() bool { return h.Size >= maxHerd }

// Add counts another creature, this far off, toward the herd of an animal of a prefab.
func (h *Herd) Add(defs *content.Registry, own, prefab entity.Prefab, other *TamingState, gap float64) {
	kind := defs.Creature(own)
	if gap <= HerdRange && (prefab == own || prefab == kind.Young()) {
		h.Size++
	}
	if prefab == own && gap <= mateRange && other.Fertile(kind) && (h.Mate == nil || other.Courted > h.Mate.Courted) {
		h.Mate = other
	}
}
