package entity

import "hearthbond/gameplay/clock"

// The size of a player's pack. Its first slots are the hotbar.
const (
	PackSlots   = 32
	HotbarSlots = 8
)

// Meal is a food that a player is still the stronger for.
type Meal struct {
	Item  Item       `cbor:"1,keyasint"`
	Until clock.Tick `cbor:"2,keyasint"`
}

// Bring is a player's choice of the tames that come along on their trips.
type Bring uint8

// The choices. A mount comes under each.
const (
	BringFollowing Bring = iota
	BringAll             // those that follow or stay
	BringNamed           // those of them that have a name
	BringNone
)

// Brings lists every choice.
func Brings() []Bring { return []Bring{BringFollowing, BringAll, BringNamed, BringNone} }

// String returns the choice as settings and scenarios spell it.
func (b Bring) String() string {
	return [...]string{"Following", "All", "Named", "None"}[min(b, BringNone)]
}
