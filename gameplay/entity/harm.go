package entity

import "hearthbond/gameplay/clock"

// Harm is a way of being hurt. Gear and draughts ward off each by itself.
type Harm uint8

// The harms.
const (
	Blow Harm = iota
	Cold
	Poison
	Fire
	// HarmCount is the number of harms.
	HarmCount = iota
)

// String returns the harm as packs spell it.
func (h Harm) String() string {
	return [HarmCount]string{"blow", "cold", "poison", "fire"}[min(h, Fire)]
}

// Ailment is a harm that goes on working in a player. The zero Ailment is none.
type Ailment struct {
	PerSecond float64    `cbor:"1,keyasint,omitempty"`
	Until     clock.Tick `cbor:"2,keyasint,omitempty"`
}

// Ailments has one for each harm. That of Blow is always none.
type Ailments [HarmCount]Ailment
