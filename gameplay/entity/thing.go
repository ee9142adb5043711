package entity

import "hearthbond/physics"

// Thing is anything that stands still: a tree, a piece, a door, a loose item.
// It holds what anyone who comes near can see.
type Thing struct {
	ID     ID          `cbor:"1,keyasint"`
	Prefab Prefab      `cbor:"2,keyasint"`
	At     physics.Vec `cbor:"3,keyasint"`
	Yaw    float64     `cbor:"4,keyasint,omitempty"`
	// Size scales the prefab's shape. Zero means 1; see Scale.
	Size float64 `cbor:"5,keyasint,omitempty"`
	// Builder is the player who built it, and zero for the world's own things.
	Builder ID `cbor:"6,keyasint,omitempty"`
	// Owner claimed this bed, cast this door or field, lies in this grave, or keeps this waystone private.
	Owner ID `cbor:"7,keyasint,omitempty"`
	// Label is a wood portal's tag, what is written on a sign, chest or waystone, or else the owner's name.
	Label string `cbor:"8,keyasint,omitempty"`
	// Open is set on an open door, gate or lock.
	Open bool `cbor:"9,keyasint,omitempty"`
	// Lit is set on a linked portal, a working smelter, a stocked trough, and a lock whose key is found.
	Lit bool `cbor:"10,keyasint,omitempty"`
	// Spent is set on what has been picked, felled or mined, until it is back.
	Spent bool `cbor:"11,keyasint,omitempty"`
	// Fixed things can be neither dismantled nor retagged.
	Fixed bool `cbor:"12,keyasint,omitempty"`
	// Damage is how much of its prefab's health it has lost.
	Damage float64 `cbor:"13,keyasint,omitempty"`
	// Stack is what a loose item is.
	Stack Stack `cbor:"14,keyasint,omitzero"`
	// Model is the prefab whose shape and sprite a bond stone takes, in Tint.
	Model Prefab `cbor:"15,keyasint,omitempty"`
	Tint  Tint   `cbor:"16,keyasint,omitempty"`
	// Yields is how many wait in a thing that produces.
	Yields int `cbor:"17,keyasint,omitempty"`
	// Access is whom its builder lets open a chest, door or gate.
	Access Access `cbor:"18,keyasint,omitempty"`
}

// Access is whom a builder lets open a piece.
type Access uint8

// The kinds of access. Their numbers are saved.
const (
	Everyone Access = iota
	Trusted         // the builder, and the players whom they trust
	BuilderOnly
)

// Scale returns the factor on the prefab's shape.
func (t *Thing) Scale() float64 {
	if t.Size == 0 {
		return 1
	}
	return t.Size
}

// Front returns the way that the thing faces: south at yaw 0.
func (t *Thing) Front() physics.Vec { return physics.Heading(t.Yaw).Perp() }
