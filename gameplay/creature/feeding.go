package creature

import (
	"slices"

	"hearthbond/gameplay/clock"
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
