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
