package creature

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// MayName says why a player cannot give an animal a name, or nothing.
func MayName(animal entity.Profile, player entity.ID, name string) text.Message {
	if why := May(player, Name, animal); !why.Empty() {
		return why
	}
	return text.MayWrite(name, text.MaxName)
}

// MayResumeRide reports whether an animal, this far off, still bears a rider who
// left the world on its back and has returned.
func MayResumeRide(animal entity.Profile, rider entity.ID, gap float64) bool {
	return gap <= content.Reach && animal.Driver == 0 && animal.Mount == 0 && animal.Care.Saddled &&
		May(rider, Ride, animal).Empty()
}

// GivingRange is how near another player must stand to be given a tame, in metres.
const GivingRange = 10

// MayGive says why a player cannot be given a tame by another, or nothing.
// A receiver with no ID is nobody.
func MayGive(giver, receiver entity.Presence) text.Message {
	if receiver.ID == 0 || receiver.ID == giver.ID || receiver.At.Dist(giver.At) > GivingRange {
		return text.Say("$msg_nobody_there")
	}
	return text.Message{}
}

// MayPet says why a player cannot pet an animal, or nothing.
func MayPet(animal *entity.Actor, player entity.ID) text.Message {
	switch why := May(player, Pet, animal.Profile); {
	case !why.Empty():
		return why
	case animal.Driver != 0 || animal.Mount != 0:
		return text.Say("$msg_occupied", called(animal.Profile))
	case animal.Act == entity.Downed:
		return text.Say("$msg_downed", called(animal.Profile))
	}
	return text.Message{}
}

// HitchRange is how near a cart an animal must stand to be hitched to it, in metres.
const HitchRange = 5

// MayHitch says why a player cannot hitch an animal, this far off, to a cart, or nothing.
func MayHitch(defs *content.Registry, animal entity.Profile, player entity.ID, gap float64) text.Message {
	switch kind := defs.Creature(animal.Prefab); {
	case kind == nil || gap > HitchRange || animal.Mount != 0:
		return text.Say("$msg_too_far")
	case !kind.Hauls:
		return text.Say("$msg_cannot_haul", called(animal))
	}
	return May(player, Hitch, animal)
}
