package worldsave

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/fishing"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
)

// Checkpoint is a running world between two steps: its whole Save, and what a restart would lose.
type Checkpoint struct {
	Save
	Running Running
	// Sessions has one record for each of the Save's players, in their order.
	Sessions []SessionRecord
}

// Running is the state of a running world as a whole that no Save holds.
type Running struct {
	Rules     rules.Set      `cbor:"1,keyasint"`
	Now       clock.WallTime `cbor:"2,keyasint,omitempty"`
	BossAwake bool           `cbor:"3,keyasint,omitempty"`
}

// SessionRecord is the state of a player that no Save holds.
type SessionRecord struct {
	Session
	Online       bool          `cbor:"32,keyasint,omitempty"`
	Drives       entity.ID     `cbor:"33,keyasint,omitempty"`
	SleepsIn     entity.ID     `cbor:"34,keyasint,omitempty"`
	PendingBonds []PendingBond `cbor:"35,keyasint,omitempty"`
	Epoch        uint16        `cbor:"36,keyasint,omitempty"`
}

// Session is the plain part of what ends when a player leaves.
type Session struct {
	Admin       bool           `cbor:"1,keyasint,omitempty"`
	DevCommands bool           `cbor:"2,keyasint,omitempty"`
	God         bool           `cbor:"3,keyasint,omitempty"`
	Ability     entity.Ability `cbor:"4,keyasint,omitzero"`
	// Opened is the container, station or trader that they have open.
	Opened entity.ID `cbor:"5,keyasint,omitempty"`
	// InPortal is the portal that they stand in.
	InPortal entity.ID `cbor:"6,keyasint,omitempty"`
	// TeleportedAt is the tick at which the host last put them somewhere.
	TeleportedAt clock.Tick     `cbor:"7,keyasint,omitempty"`
	Swing        combat.Swing   `cbor:"8,keyasint,omitzero"`
	Weapon       content.Weapon `cbor:"9,keyasint,omitzero"` // that the swing began with
	AsleepFrom   clock.Tick     `cbor:"10,keyasint,omitempty"`
	Stuck        travel.Stuck   `cbor:"11,keyasint,omitzero"`
	// AwaitsSave is the tick of a console save that is not yet answered.
	AwaitsSave clock.Tick `cbor:"12,keyasint,omitempty"`
	// QuietUntil is how long they are told of no further attack on their animals.
	QuietUntil clock.Tick `cbor:"13,keyasint,omitempty"`
	// GuardRaised is when they last began to block in time for a parry, and GuardHeld when they last blocked.
	GuardRaised clock.Tick   `cbor:"14,keyasint,omitempty"`
	GuardHeld   clock.Tick   `cbor:"15,keyasint,omitempty"`
	Fall        view.Fall    `cbor:"16,keyasint,omitzero"`
	Line        fishing.Line `cbor:"17,keyasint,omitzero"`
	// Resting is how long they have been under a roof and by a fire.
	Resting clock.Tick `cbor:"18,keyasint,omitempty"`
}

// PendingBond is a bond that waits for the save of its tick to reach the disk.
// The sacrifice and the receipt are in that one save, so no failure can keep
// one without the other.
type PendingBond struct {
	Kind entity.Prefab `cbor:"1,keyasint"`
	Made clock.Tick    `cbor:"2,keyasint"`
	Cue  cue.Cue       `cbor:"3,keyasint"`
	Rank entity.Rank   `cbor:"4,keyasint"`
}
