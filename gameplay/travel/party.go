package travel

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// Rules are the host's settings for trips.
type Rules struct {
	// Radius is how near a tame must be to come along, in metres.
	Radius float64
}

// Defaults returns the rules that hold until a host changes them.
func Defaults() Rules { return Rules{Radius: 10} }

// Traveller is a player who is about to pass a portal.
type Traveller struct {
	ID    entity.ID
	At    physics.Vec
	Bring entity.Bring
}

// Gather picks from the actors near a traveller their mount, and those of their own
// tames that they choose to bring, aboard a boat or not.
func (r Rules) Gather(defs *content.Registry, t Traveller, near []entity.Actor) []entity.Actor {
	var party []entity.Actor
	for _, actor := range near {
		kind := defs.Creature(actor.Prefab)
		if kind == nil || kind.Vehicle() {
			continue
		}
		if actor.Driver == t.ID || t.brings(actor.Profile) && actor.At.Dist(t.At) <= r.Radius {
			party = append(party, actor)
		}
	}
	return party
}

func (t Traveller) brings(tame entity.Profile) bool {
	if tame.Keeper != t.ID || !tame.Care.Tamed || tame.Care.Order.Pastured() {
		return false
	}
	switch t.Bring {
	case entity.BringFollowing:
		return tame.Care.Following()
	case entity.BringAll:
		return true
	case entity.BringNamed:
		return tame.Name != ""
	}
	return false
}

// Mount returns the animal that a player rides, from among the actors near them, or
// else the zero Profile.
func Mount(defs *content.Registry, rider entity.ID, near []entity.Actor) entity.Profile {
	for _, actor := range near {
		if kind := defs.Creature(actor.Prefab); actor.Driver == rider && kind != nil && !kind.Vehicle() {
			return actor.Profile
		}
	}
	return entity.Profile{}
}

// Gate says why a tame must stay behind, or nothing if it may pass.
type Gate func(tame entity.Profile) text.Message

// NewGate returns the checks that each tame meets alone: its load, and then its owner's bonds.
func NewGate(keys worldkey.Set, bonds Gate) Gate {
	return func(tame entity.Profile) text.Message {
		if RefusesLoad(keys, tame) {
			return text.Say("$stays_laden", text.Called(tame.Prefab, tame.Name), text.Name(tame.Unteleportable))
		}
		return bonds(tame)
	}
}
