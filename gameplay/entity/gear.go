package entity

// GearSlot is where on the body a piece of gear is worn.
type GearSlot uint8

// The slots.
const (
	Head GearSlot = iota
	Torso
	Cloak
	Charm
	// GearSlots is the number of slots.
	GearSlots = iota
)

// Worn has the item in each slot, if any.
type Worn [GearSlots]Item

// Kit is what in a player's pack works without being held.
type Kit struct {
	// Shield is the one that they block with, and Light the one that shines.
	Shield Item `cbor:"11,keyasint,omitempty"`
	Light  Item `cbor:"12,keyasint,omitempty"`
	Worn   Worn `cbor:"13,keyasint,omitzero"`
}
