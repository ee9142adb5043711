package creature

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/domestication"
	"hearthbond/gameplay/entity"
)

// The tendencies that actions feed.
const (
	riderTendency  = "rider"
	orneryTendency = "ornery"
	pudgyTendency  = "pudgy"
)

// minTendency is the sum of tendencies below which an animal turns out Steady.
const minTendency = 0.1

// temperamentOf picks the temperament that tendencies come to: the largest of them,
// if they amount to something and it is at least half of their sum.
func temperamentOf(tendencies domestication.Tendencies) entity.Temperament {
	best, largest, sum := entity.Steady, 0.0, 0.0
	for _, tendency := range [...]struct {
		name string
		to   entity.Temperament
	}{{riderTendency, entity.Rider}, {orneryTendency, entity.Ornery}, {pudgyTendency, entity.Pudgy}} {
		strength := tendencies[tendency.name]
		sum += strength
		if strength > largest {
			best, largest = tendency.to, strength
		}
	}
	if sum < minTendency || largest < sum/2 {
		return entity.Steady
	}
	return best
}

// Traits is what a temperament does for an animal. All but the obedience are factors.
type Traits struct {
	MinObedience          float64
	Speed, Damage, Health float64
}

// TraitsOf returns the traits of a temperament, or of a wild animal for none.
func TraitsOf(temperament entity.Temperament) Traits {
	switch temperament {
	case entity.Steady:
		return Traits{0.8, 1, 1, 1}
	case entity.Rider:
		return Traits{0.95, 1.2, 1, 1}
	case entity.Ornery:
		return Traits{0.45, 1, 1.5, 1}
	case entity.Pudgy:
		return Traits{0.6, 1, 1, 1.6}
	}
	return Traits{0, 1, 1, 1}
}

// With returns the traits of such an animal that has stars.
func (t Traits) With(stars entity.Stars) Traits {
	t.Damage *= stars.Factor()
	t.Health *= stars.Factor()
	return t
}

// The speeds of a ridden animal, in m/s, before its temperament.
const (
	trot   = 5
	gallop = 8.5
)

// Mounted returns what a rider can do on an animal of a kind and temperament, on snow or off it.
func Mounted(kind *content.CreatureKind, temperament entity.Temperament, snow bool, maxStamina float64) entity.Ability {
	speed := TraitsOf(temperament).Speed
	if mount := kind.Rideable; mount != nil { // a pack may have changed under a saddle
		if speed *= mount.Speed; snow {
			speed *= mount.OnSnow
		}
	}
	return entity.Ability{Mode: entity.Mounted, Radius: kind.Radius, Walk: trot * speed, Run: gallop * speed, MaxStamina: maxStamina}
}
