package combat

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
)

// How long a creature reels from a heavy blow, and how long a downed tame lies
// once no foe is near.
const (
	ReelTime = clock.Second / 3
	DownTime = 10 * clock.Second
)

// Result is what a blow does to a creature, besides the damage.
type Result uint8

// The results.
const (
	NoEffect Result = iota
	Reels           // its attack is broken
	Falls           // it is downed, and will get up again
	Dies
)

// OnCreature returns what becomes of a creature that the blow has left with some
// damage. One that is spared falls where another would die.
func (b Blow) OnCreature(damage, maxHealth float64, spared bool) Result {
	switch {
	case damage >= maxHealth && spared:
		return Falls
	case damage >= maxHealth:
		return Dies
	case b.Damage >= maxHealth/4:
		return Reels
	}
	return NoEffect
}

// Recover returns a creature's damage after a second on its feet. One that has
// just got up has a quarter of its health, and a calm one mends in two minutes.
func Recover(damage, maxHealth float64, calm bool) float64 {
	switch {
	case damage >= maxHealth:
		return 0.75 * maxHealth
	case calm:
		return max(damage-maxHealth/120, 0)
	}
	return damage
}

// Damageable reports whether creatures' blows hurt a thing. Trees and rocks yield only to tools.
func Damageable(kind *content.ThingKind) bool {
	return kind.Health > 0 && kind.Resource == nil
}
