package vehicle

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// In metres.
const (
	// boardingRange is how near a tame must be to its owner to come aboard.
	boardingRange = 12
	// callingRange is how near its owner must stand for a tame to leave a boat.
	callingRange = 30
)

// Action is what a player's use of a cart or boat comes to.
type Action uint8

// The actions.
const (
	NoAction Action = iota
	GetOff
	TakeHelm
	TakeSeat
	Pull
)

// ActionFor returns what a player's use of a cart or boat does, or says why it
// does nothing. A passenger takes the helm if it is free, and else goes ashore.
func ActionFor(defs *content.Registry, target entity.Profile, player entity.ID, aboard bool) (Action, text.Message) {
	boat, driven := defs.Creature(target.Prefab).Boat != nil, target.Driver != 0
	switch {
	case target.Driver == player || aboard && driven:
		return GetOff, text.Message{}
	case boat && driven:
		return TakeSeat, text.Message{}
	case boat:
		return TakeHelm, text.Message{}
	case driven:
		return NoAction, text.Say("$msg_occupied", text.Name(target.Prefab))
	}
	return Pull, text.Message{}
}

// Boards reports whether a tame, this far from its owner, goes aboard with them.
func Boards(following, carriedOwner bool, gap float64) bool {
	return (following || carriedOwner) && gap <= boardingRange
}

// FollowsAshore reports whether a tame leaves its boat for an owner who is this
// far away. It does not jump in after one who is still at sea.
func FollowsAshore(following, ownerOnLand bool, gap float64) bool {
	return following && ownerOnLand && gap <= callingRange
}
