package view

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/difficulty"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// Globals is what every player is told, wherever they are.
type Globals struct {
	Keys       worldkey.Set       `cbor:"1,keyasint,omitempty"`
	Doors      []Door             `cbor:"2,keyasint,omitempty"`
	Portals    []Marker           `cbor:"3,keyasint,omitempty"` // the wood portals that have a tag
	Landmarks  []terrain.Landmark `cbor:"4,keyasint,omitempty"`
	BossAwake  bool               `cbor:"5,keyasint,omitempty"`
	NoBuild    []terrain.Area     `cbor:"16,keyasint,omitempty"`
	Dungeons   terrain.Dungeons   `cbor:"17,keyasint,omitempty"` // those that have been entered
	Difficulty difficulty.Set     `cbor:"18,keyasint,omitzero"`
	Waystones  []Waystone         `cbor:"19,keyasint,omitempty"`
	Raid       Raid               `cbor:"20,keyasint,omitzero"`
}

// Waystone is a portal that every other leads to.
type Waystone struct {
	ID    entity.ID   `cbor:"1,keyasint"`
	At    physics.Vec `cbor:"2,keyasint"`
	Label string      `cbor:"3,keyasint,omitempty"`
	// Owner keeps it private, unless that is zero.
	Owner entity.ID `cbor:"4,keyasint,omitempty"`
}

// Door is an open town portal and its return field.
type Door struct {
	Caster  entity.ID      `cbor:"1,keyasint"`
	Name    string         `cbor:"2,keyasint"` // the caster's
	ID      entity.ID      `cbor:"3,keyasint"`
	At      physics.Vec    `cbor:"4,keyasint"`
	Yaw     float64        `cbor:"5,keyasint"`
	Field   entity.ID      `cbor:"6,keyasint"`
	FieldAt physics.Vec    `cbor:"7,keyasint"`
	Ends    clock.WallTime `cbor:"8,keyasint"`
	// Home is the bed or starting stone that the door was opened to.
	Home   entity.ID   `cbor:"9,keyasint"`
	HomeAt physics.Vec `cbor:"10,keyasint"`
}
