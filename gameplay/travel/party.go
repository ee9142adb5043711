package travel

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

// GatherRadius is how near a following tame must be to come along, in metres.
const GatherRadius = 10

// Gate says why a gathered tame must stay behind, or nothing if it may come.
type Gate func(tame core.Profile) core.Text

// Companion is a gathered tame, and the gate's word on it.
type Companion struct {
	core.Actor
	// Stays says why it stays. It is empty for one that comes along.
	Stays core.Text
}

// Gather picks from the actors near a traveller the mount and the traveller's
// own following tames, aboard a boat or not, and puts each to the gate.
func Gather(traveller core.ID, at physics.Vec, near []core.Actor, gate Gate) []Companion {
	var party []Companion
	for _, actor := range near {
		kind := content.Creature(actor.Prefab)
		if kind == nil || kind.Vehicle() {
			continue
		}
		follows := actor.Keeper == traveller && actor.Care.Tamed && actor.Care.Following
		if actor.Driver == traveller || follows && actor.At.Dist(at) <= GatherRadius {
			party = append(party, Companion{actor, gate(actor.Profile)})
		}
	}
	return party
}
