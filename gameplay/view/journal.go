package view

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// Journal is what a player has learnt and won.
type Journal struct {
	Known    []entity.Item    `cbor:"1,keyasint,omitempty"` // every item ever held, sorted
	Skills   []entity.Skill   `cbor:"2,keyasint,omitempty"`
	Feats    Feats            `cbor:"3,keyasint,omitempty"`
	Tames    []TameNote       `cbor:"4,keyasint,omitempty"`
	Pins     []Marker         `cbor:"5,keyasint,omitempty"`
	Explored terrain.Explored `cbor:"6,keyasint"`
}

// Feats is the set of firsts that a player has behind them.
type Feats uint32

// The feats.
const (
	FedAnimal Feats = 1 << iota
	FedTwo
	BuiltWorkbench
	ClaimedBed
	TamedAnimal
	TamedTwo
	LeftTameBehind
	TravelledWithTame
	OpenedDoor
	ReturnedByField
)

// TameNote is a journal's entry on one of the player's animals.
type TameNote struct {
	ID     entity.ID     `cbor:"1,keyasint"`
	Prefab entity.Prefab `cbor:"2,keyasint"`
	Name   string        `cbor:"3,keyasint,omitempty"`
	At     physics.Vec   `cbor:"4,keyasint"`
	Care   entity.Care   `cbor:"5,keyasint"`
}
