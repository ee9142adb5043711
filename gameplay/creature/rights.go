package creature

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// Action is something that a player does to an animal.
type Action uint8

// The actions.
const (
	Feed Action = iota
	Brush
	Pet
	Overfeed
	Saddle
	Unsaddle
	UsePanniers // to put them on, open them or take them off
	Harvest
	Hitch
	Ride
	Strike
	Sacrifice
	Order // to get up, or any entity.Order
	Name
	AllowBreeding
	GiveAway
	Slaughter
)

// May says why a player has no right to do something to an animal, or nothing.
// Every rule about whose an animal is stands here. Whether the animal is willing,
// and within reach, is for the caller to ask.
func May(player entity.ID, action Action, animal entity.Profile) text.Message {
	switch {
	case action == Feed || action == Brush || action == Pet && animal.Care.Tamed:
		return text.Message{}
	case animal.Care.Tamed && animal.Keeper != player:
		return text.Say("$msg_not_yours")
	case animal.Care.Tamed && action == Strike:
		return text.Say("$msg_own_tame")
	case animal.Care.Tamed:
		return text.Message{}
	case animal.Keeper != 0 && animal.Keeper != player:
		return text.Say("$msg_claimed")
	}
	switch action {
	case Overfeed, Saddle, Unsaddle, Ride, Strike:
		return text.Message{}
	case Sacrifice:
		if animal.Driver == player {
			return text.Message{}
		}
	}
	return text.Say("$msg_not_tame", called(animal))
}

func called(animal entity.Profile) text.Message { return text.Called(animal.Prefab, animal.Name) }
