package entity

import "hearthbond/physics"

// Act is what a body is doing, for the picture.
type Act uint8

// The acts. Walking and running are told apart by speed.
const (
	Upright Act = iota
	Crouching
	Swimming
	Blocking
	Dodging
	Eating
	WindingUp
	Striking
	Reeling
	Downed
	Sleeping
	Stomping // the wind-up of a stomp
	Calling  // the wind-up of a summoning
	Grazing
	Drinking // at the water that it faces
	Playing  // on the move or on the spot
	Greeting // its owner, whom it faces
	Petted
	Fleeing
	Lurking         // hidden, in ambush
	WindingUpSecond // a weapon's second attack
	StrikingSecond
	Dying // a player who has fallen, and is past help

	// LastAct is the highest act that there is.
	LastAct Act = iota - 1
)

// Body is the part of a player that movement changes, and that the player's
// own client predicts.
type Body struct {
	At            physics.Vec `cbor:"1,keyasint"`
	Facing        float64     `cbor:"2,keyasint,omitempty"`
	Push          physics.Vec `cbor:"3,keyasint,omitzero"` // knock-back, a roll or a boat's way, in m/s
	Stamina       float64     `cbor:"4,keyasint,omitempty"`
	RecoveryDelay uint8       `cbor:"5,keyasint,omitempty"` // ticks until stamina comes back
	Roll          uint8       `cbor:"6,keyasint,omitempty"` // ticks left of a dodge
	Winded        bool        `cbor:"7,keyasint,omitempty"`
	Act           Act         `cbor:"8,keyasint,omitempty"`
}

// MoveMode says what moves a player.
type MoveMode uint8

// The modes.
const (
	OnFoot  MoveMode = iota
	Mounted          // steering an animal
	AtHelm           // steering a boat
	Carried          // a passenger or a sleeper: the host alone moves the body
)

// Ability is what the host allows a player's body to do just now.
type Ability struct {
	Mode       MoveMode
	Radius     float64
	Walk, Run  float64 // in m/s
	MaxStamina float64
}

// Motion is the state of a player's own body, as the host has it.
type Motion struct {
	Body    Body
	Ability Ability
	Health  float64
	// Epoch rises with every trip, and voids the moves made before it.
	Epoch uint16
}
