package entity

import "hearthbond/gameplay/clock"

// Bond is a world's signed record that a character has bonded with a kind of
// animal. The character's file keeps it.
type Bond struct {
	World     WorldID `cbor:"1,keyasint"`
	Kind      Prefab  `cbor:"2,keyasint"`
	Signature []byte  `cbor:"3,keyasint"`
	// Rank is zero in a bond that the first release signed, which is of FirstRank.
	Rank Rank `cbor:"4,keyasint,omitempty"`
}

// Rank is how deep a bond is.
type Rank uint8

// The ranks.
const (
	FirstRank Rank = 1 + iota // its kind follows through portals
	GiftRank                  // it lends the gift of its kind
	CallRank                  // one of its kind can be called
)

// DeepBond is a bond that is past FirstRank.
type DeepBond struct {
	Kind Prefab `cbor:"1,keyasint"`
	Rank Rank   `cbor:"2,keyasint"`
	// CallsAt is when one of the kind can next be called.
	CallsAt clock.Tick `cbor:"3,keyasint,omitempty"`
}
