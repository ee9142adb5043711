package creature

import "hearthbond/gameplay/entity"

// Mood is what an animal's face shows.
type Mood uint8

// The moods. A wild animal at ease shows none.
const (
	NoMood Mood = iota
	MoodContent
	MoodHungry
	MoodAfraid
)

// afraidBelow is the share of its health below which an animal with a keeper is afraid.
const afraidBelow = 1.0 / 3

// MoodOf derives an animal's mood from what any client sees of it.
func MoodOf(a *entity.Actor) Mood {
	switch kept := a.Keeper != 0; {
	case a.Act == entity.Fleeing, a.Act == entity.Downed, kept && a.Health < afraidBelow:
		return MoodAfraid
	case a.Act == entity.Playing, a.Act == entity.Greeting, a.Act == entity.Petted:
		return MoodContent
	case kept && Hungry(a.Care):
		return MoodHungry
	case a.Care.Tamed:
		return MoodContent
	}
	return NoMood
}
