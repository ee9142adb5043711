package entity

import "hearthbond/physics"

// Pose is what changes often about an actor. Snapshots carry it.
type Pose struct {
	ID     ID
	At     physics.Vec
	Facing float64
	Act    Act
	Health uint8 // 255 is unhurt
}

// Profile is what changes seldom about an actor. It is sent when it does.
// Profiles can be compared with ==.
type Profile struct {
	ID     ID     `cbor:"1,keyasint"`
	Prefab Prefab `cbor:"2,keyasint"`
	Name   string `cbor:"3,keyasint,omitempty"`
	Looks  Looks  `cbor:"4,keyasint,omitzero"`
	Held   Item   `cbor:"5,keyasint,omitempty"`
	// Keeper owns this tame, or is taming this animal.
	Keeper     ID     `cbor:"6,keyasint,omitempty"`
	KeeperName string `cbor:"7,keyasint,omitempty"`
	// Mount is the animal or boat that carries this actor.
	Mount ID `cbor:"8,keyasint,omitempty"`
	// Driver rides this animal, steers this boat or pulls this cart, which is
	// drawn with them. A mount or a boat is exactly where its driver is.
	Driver ID   `cbor:"9,keyasint,omitempty"`
	Care   Care `cbor:"10,keyasint,omitzero"`
	// Kit is a player's.
	Kit
	// Float is where a player's fishing line lies in the water, unless it is zero.
	Float physics.Vec `cbor:"14,keyasint,omitzero"`
	// Exposed is set on a creature whose guard is broken.
	Exposed bool  `cbor:"15,keyasint,omitempty"`
	Stars   Stars `cbor:"20,keyasint,omitempty"`
	// Coat is the one that an animal shows, if its kind has coats.
	Coat Coat `cbor:"21,keyasint,omitempty"`
	// Panniers are those that a tame wears, and Unteleportable is the first such item in them.
	Panniers       Item `cbor:"30,keyasint,omitempty"`
	Unteleportable Item `cbor:"31,keyasint,omitempty"`
	// Hauler is the animal that this cart is hitched to.
	Hauler ID `cbor:"32,keyasint,omitempty"`
}

// Actor is a player, creature, cart or boat as a client shows it.
type Actor struct {
	Profile
	At     physics.Vec
	Facing float64
	Speed  float64 // in m/s
	Act    Act
	Health float64 // from 0 to 1
}

// Presence is the ground that a player or creature takes up.
type Presence struct {
	ID     ID
	Prefab Prefab
	At     physics.Vec
	Radius float64
}

// Nearer returns whichever is nearer to a place: the best so far, which may be
// nothing and wins a tie, or a candidate.
func Nearer(to physics.Vec, best, candidate Presence) Presence {
	if best.ID == 0 || candidate.At.DistSq(to) < best.At.DistSq(to) {
		return candidate
	}
	return best
}
