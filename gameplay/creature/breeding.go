package creature

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

const (
	courtship = 5 * clock.Minute
	// CourtEvery is how often a tame looks for a mate.
	CourtEvery = 5 * clock.Second
	// mateRange is how near two adults must keep to breed, unless both are at pasture.
	mateRange = 5
	// HerdRange is how far their kind and its young are counted, in metres.
	HerdRange = 10
	// MaxHerd is how many of them stop a pair from breeding.
	MaxHerd = 6
)

// Fitness returns Courting for an animal that would breed if it had a mate, and otherwise why it would not.
func (k *TamingState) Fitness(kind *content.CreatureKind) entity.Mating {
	switch {
	case kind.Young() == "" || !k.Tame():
		return entity.Barren
	case k.Breeding == entity.BreedsNever:
		return entity.MatingForbidden
	case k.Belly == 0:
		return entity.TooHungryToMate
	}
	return entity.Courting
}

// Suits reports whether another of its kind, this far off, would do for a mate: it is fit, near, and allowed by each owner.
func (k *TamingState) Suits(kind *content.CreatureKind, other *TamingState, gap float64) bool {
	near := gap <= mateRange || gap <= HerdRange && k.Order.Pastured() && other.Order.Pastured()
	allowed := k.Keeper == other.Keeper || k.Breeding == entity.BreedsWithAny && other.Breeding == entity.BreedsWithAny
	return near && allowed && other.Fitness(kind) == entity.Courting
}

// Court passes CourtEvery beside a mate, and reports whether the two have a young one.
func (k *TamingState) Court(mate *TamingState) bool {
	k.Mating, k.Courted = entity.Courting, min(k.Courted+CourtEvery, courtship)
	if k.Courted < courtship || mate.Courted < courtship {
		return false
	}
	k.Courted, mate.Courted = 0, 0
	return true
}

// StopCourting passes CourtEvery with no mate, for a reason. One that has only
// wandered off at pasture takes up its courtship where it left it.
func (k *TamingState) StopCourting(why entity.Mating) {
	if k.Mating = why; why != entity.NoMate || !k.Order.Pastured() {
		k.Courted = 0
	}
}

func (k *TamingState) birthIn() uint8 {
	if k.Mating != entity.Courting {
		return 0
	}
	return uint8(max((courtship-k.Courted+clock.Minute-1)/clock.Minute, 1))
}

// MayAllowBreeding says why a player cannot choose with whom an animal breeds, or nothing.
func MayAllowBreeding(animal entity.Profile, player entity.ID, breeding entity.Breeding) text.Message {
	if !slices.Contains(entity.Breedings(), breeding) {
		return text.Say("$msg_no_such_order")
	}
	return May(player, AllowBreeding, animal)
}
