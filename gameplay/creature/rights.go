package creature

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
)

// Action is something that a player does to an animal.
type Action uint8

// The actions.
const (
	Feed Action = iota
	Brush
	Overfeed
	Saddle
	Unsaddle
	Ride
	Strike
	Sacrifice
	Order // to follow, stay or get up
	Name
	GiveAway
	Slaughter
)

// May says why a player has no right to do something to an animal, or nothing.
// Every rule about whose an animal is stands here. Whether the animal is willing,
// and within reach, is for the caller to ask.
func May(player core.ID, action Action, animal core.Profile) core.Text {
	switch {
	case action == Feed || action == Brush:
		return core.Text{}
	case animal.Care.Tamed && animal.Keeper != player:
		return core.Say("$msg_not_yours")
	case animal.Care.Tamed && action == Strike:
		return core.Say("$msg_own_tame")
	case animal.Care.Tamed:
		return core.Text{}
	case animal.Keeper != 0 && animal.Keeper != player:
		return core.Say("$msg_claimed")
	}
	switch action {
	case Overfeed, Saddle, Unsaddle, Ride, Strike:
		return core.Text{}
	case Sacrifice:
		if animal.Driver == player {
			return core.Text{}
		}
	}
	return core.Say("$msg_not_tame", called(animal))
}

func called(animal core.Profile) string { return content.Called(animal.Prefab, animal.Name) }
