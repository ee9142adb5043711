package creature

import (
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/domestication"
)

// The tendencies that deeds feed.
const (
	riderTendency  = "rider"
	orneryTendency = "ornery"
	pudgyTendency  = "pudgy"
)

// leaningFrom is the sum of tendencies below which an animal turns out Steady.
const leaningFrom = 0.1

// settle picks the temperament that tendencies come to: the largest of them,
// if they amount to something and it is at least half of their sum.
func settle(tendencies domestication.Tendencies) core.Temperament {
	best, largest, sum := core.Steady, 0.0, 0.0
	for _, leaning := range [...]struct {
		name string
		to   core.Temperament
	}{{riderTendency, core.Rider}, {orneryTendency, core.Ornery}, {pudgyTendency, core.Pudgy}} {
		strength := tendencies[leaning.name]
		sum += strength
		if strength > largest {
			best, largest = leaning.to, strength
		}
	}
	if sum < leaningFrom || largest < sum/2 {
		return core.Steady
	}
	return best
}

// Traits is what a temperament does for an animal. All but the obedience are factors.
type Traits struct {
	MinObedience          float64
	Speed, Damage, Health float64
}

// TraitsOf returns the traits of a temperament, or of a wild animal for none.
func TraitsOf(temperament core.Temperament) Traits {
	switch temperament {
	case core.Steady:
		return Traits{0.8, 1, 1, 1}
	case core.Rider:
		return Traits{0.95, 1.2, 1, 1}
	case core.Ornery:
		return Traits{0.45, 1, 1.5, 1}
	case core.Pudgy:
		return Traits{0.6, 1, 1, 1.6}
	}
	return Traits{0, 1, 1, 1}
}

// The speeds of a ridden animal, in m/s, before its temperament.
const (
	trot   = 5
	gallop = 8.5
)

// Mounted returns what a rider can do on an animal of a radius and temperament.
func Mounted(radius float64, temperament core.Temperament, maxStamina float64) core.Ability {
	speed := TraitsOf(temperament).Speed
	return core.Ability{Carriage: core.Mounted, Radius: radius, Walk: trot * speed, Run: gallop * speed, MaxStamina: maxStamina}
}
