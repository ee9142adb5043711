// Package difficulty holds how hard a world is: how much foes hurt, how often raids come, and what death costs.
package difficulty

import (
	"fmt"
	"strings"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/text"
)

// Level is how hard one side of a world is.
type Level uint8

// The levels.
const (
	Normal Level = iota
	Calm
	Harsh
)

// Levels lists every level, from the easiest.
func Levels() []Level { return []Level{Calm, Normal, Harsh} }

// String returns the level as the console and the command line spell it.
func (l Level) String() string { return by(l, "calm", "normal", "harsh") }

// Name returns what players call the level.
func (l Level) Name() text.Message {
	return text.Say(by[text.Key](l, "$difficulty_calm", "$difficulty_normal", "$difficulty_harsh"))
}

// Parse reads a level in any letter case.
func Parse(word string) (Level, error) {
	for _, level := range Levels() {
		if strings.EqualFold(word, level.String()) {
			return level, nil
		}
	}
	return Normal, fmt.Errorf("%q is no difficulty; there are calm, normal and harsh", word)
}

func by[T any](l Level, calm, normal, harsh T) T {
	switch l {
	case Calm:
		return calm
	case Harsh:
		return harsh
	default:
		return normal
	}
}

// Set is a world's level in each respect. The zero Set is Normal in all.
type Set struct {
	Damage Level `cbor:"1,keyasint,omitempty"`
	Raids  Level `cbor:"2,keyasint,omitempty"`
	Death  Level `cbor:"3,keyasint,omitempty"`
}

// All returns the set with one level in every respect.
func All(level Level) Set { return Set{level, level, level} }

// DamageFactor is the factor on whatever foes, traps and the land do to players and their tames.
func (s Set) DamageFactor() float64 { return by(s.Damage, 0.5, 1, 1.5) }

// RaidEvery is the time from one raid to the next, or zero if there are none.
func (s Set) RaidEvery() clock.Tick { return by(s.Raids, 0, 50*clock.Minute, 25*clock.Minute) }

// KeepsPack reports whether the dead wake with all that a portal would have let them take.
func (s Set) KeepsPack() bool { return s.Death == Calm }

// Weariness is how long the dead are weary for once they wake.
func (s Set) Weariness() clock.Tick { return by(s.Death, 0, 0, 5*clock.Minute) }

// Describe names the three levels.
func (s Set) Describe() text.Message {
	return text.Say("$difficulty_in_force", s.Damage.Name(), s.Raids.Name(), s.Death.Name())
}
