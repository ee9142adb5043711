package travel

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

// GatherRadius is how near a following tame must be to come along, in metres.
const GatherRadius = 10

// Gate says why a gathered tame must stay behind, or nothing if it may come.
type Gate func(tame entity.Profile) text.Message

// Companion is a gathered tame, and whether the gate lets it come.
type Companion struct {
	entity.Actor
	// Stays says why it stays. It is empty for one that comes along.
	Stays text.Message
}

// Gather picks from the actors near a traveller the mount and the traveller's
// own following tames, aboard a boat or not, and puts each to the gate.
func Gather(defs *content.Registry, traveller entity.ID, at physics.Vec, near []entity.Actor, gate Gate) []Companion {
	var party []Companion
	for _, actor := range near {
		kind := defs.Creature(actor.Prefab)
		if kind == nil || kind.Vehicle() {
			continue
		}
		follows := actor.Keeper == traveller && actor.Care.Tamed && actor.Care.Following()
		if actor.Driver == traveller || follows && actor.At.Dist(at) <= GatherRadius {
			party = append(party, Companion{actor, gate(actor.Profile)})
		}
	}
	return party
}
