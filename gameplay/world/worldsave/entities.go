package worldsave

import (
	"math/rand/v2"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/domestication"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// ThingRecord is a thing, with what only the host knows of it.
type ThingRecord struct {
	entity.Thing
	Slots  inventory.Slots `cbor:"64,keyasint,omitempty"`
	Hidden []HiddenStack   `cbor:"90,keyasint,omitempty"`
	// Rolled is set once a chest has had its roll for a tome.
	Rolled bool `cbor:"65,keyasint,omitempty"`
	// Due is when it grows back, smelts its next bar or yields.
	Due clock.WorldTime `cbor:"66,keyasint,omitempty"`
	// Expires is when a loose stack goes, or inventory.Never.
	Expires clock.WorldTime `cbor:"80,keyasint,omitempty"`
	// Paid is what a bond stone cost.
	Paid []entity.Stack `cbor:"67,keyasint,omitempty"`
	// Tagged is an ID that was drawn when a wood portal got its tag, so that tags
	// have an order. A portal without one counts as tagged when it was built.
	Tagged entity.ID `cbor:"72,keyasint,omitempty"`
}

// CreatureRecord is all there is to a creature, cart or boat. What every phase of
// a step reads comes first, so that it shares a few cache lines.
type CreatureRecord struct {
	ID     entity.ID    `cbor:"1,keyasint"`
	At     physics.Vec  `cbor:"4,keyasint"`
	Aboard entity.ID    `cbor:"21,keyasint,omitempty"`
	Facing float64      `cbor:"5,keyasint,omitempty"`
	Push   physics.Vec  `cbor:"6,keyasint,omitzero"`
	Damage float64      `cbor:"7,keyasint,omitempty"`
	Stars  entity.Stars `cbor:"60,keyasint,omitempty"`
	// Prowls is set on one that came with the night, and goes with it.
	Prowls bool `cbor:"19,keyasint,omitempty"`

	// Busy is what it does, standing still, until BusyUntil.
	Busy      entity.Act   `cbor:"14,keyasint,omitempty"`
	BusyUntil clock.Tick   `cbor:"15,keyasint,omitempty"`
	Swing     combat.Swing `cbor:"13,keyasint,omitzero"`

	Mind creature.Mind `cbor:"8,keyasint"`
	// RandomState is where its own stream of random numbers stands.
	RandomState rand.PCG `cbor:"9,keyasint"`
	// Path holds the waypoints to PathTo, and may be searched again from RetryAt on.
	Path    []physics.Vec `cbor:"10,keyasint,omitempty"`
	PathTo  physics.Vec   `cbor:"11,keyasint,omitzero"`
	RetryAt clock.Tick    `cbor:"12,keyasint,omitempty"`

	Taming creature.TamingState `cbor:"16,keyasint,omitzero"`
	// Tameness is the state of Taming's component. It is set in saves alone.
	Tameness domestication.State `cbor:"17,keyasint,omitzero"`
	// SaddleState is the state of the saddle that it wears, if it wears one.
	SaddleState entity.ItemState `cbor:"50,keyasint,omitzero"`

	Prefab   entity.Prefab   `cbor:"2,keyasint"`
	Name     string          `cbor:"3,keyasint,omitempty"`
	Genes    entity.Genes    `cbor:"61,keyasint,omitzero"`
	Pedigree entity.Pedigree `cbor:"63,keyasint,omitzero"`
	// Hauler is the animal that a cart is hitched to.
	Hauler entity.ID `cbor:"64,keyasint,omitempty"`
	// Den is one more than the index of the den that it belongs to.
	Den int `cbor:"18,keyasint,omitempty"`
	// Panniers are those that a tame wears. Cargo is their load, or a cart's or boat's.
	Panniers entity.Stack    `cbor:"62,keyasint,omitzero"`
	Cargo    inventory.Slots `cbor:"20,keyasint,omitempty"`
	Hidden   []HiddenStack   `cbor:"40,keyasint,omitempty"`
	// Seat is its place on the boat that it is Aboard.
	Seat int `cbor:"22,keyasint,omitempty"`
	// SinksAt is when a boss sinks back, unless he is fought before then.
	SinksAt clock.Tick `cbor:"30,keyasint,omitempty"`
	// ExposedUntil is how long its guard is broken.
	ExposedUntil clock.Tick `cbor:"31,keyasint,omitempty"`
	// Raids is set on one that came with a raid, and goes with it.
	Raids bool `cbor:"32,keyasint,omitempty"`
}

// PlayerRecord is all that a world keeps of one character.
type PlayerRecord struct {
	ID       entity.ID                      `cbor:"1,keyasint"`
	Identity entity.Identity                `cbor:"2,keyasint" hash:"-"`
	Name     string                         `cbor:"3,keyasint"`
	Looks    entity.Looks                   `cbor:"4,keyasint,omitzero"`
	Body     entity.Body                    `cbor:"5,keyasint"`
	Health   float64                        `cbor:"6,keyasint"`
	Pack     [entity.PackSlots]entity.Stack `cbor:"7,keyasint"`
	Hidden   []HiddenStack                  `cbor:"30,keyasint,omitempty"`
	Hand     int                            `cbor:"8,keyasint,omitempty"`
	Sheathed bool                           `cbor:"9,keyasint,omitempty"`
	Meals    []entity.Meal                  `cbor:"10,keyasint,omitempty"`
	Bed      entity.ID                      `cbor:"11,keyasint,omitempty"`
	Caster   townportal.Caster              `cbor:"12,keyasint,omitzero"`
	// Bonds are the receipts, sorted, from which the character's file is restored.
	Bonds bond.Set  `cbor:"13,keyasint,omitempty"`
	Deep  bond.Deep `cbor:"41,keyasint,omitempty"`
	// Bring is what their client last chose.
	Bring entity.Bring `cbor:"40,keyasint,omitempty"`
	// Journal is kept without its tames, which are derived.
	Journal view.Journal `cbor:"14,keyasint"`
	// Mount is the animal or boat that carries them, and Seat their place in a boat.
	Mount entity.ID `cbor:"15,keyasint,omitempty"`
	Seat  int       `cbor:"16,keyasint,omitempty"`
	// LastLand is where they last stood on dry ground. A record without it
	// counts the place where they are.
	LastLand physics.Vec `cbor:"17,keyasint,omitzero"`
	// Chosen is the gear that they last put on, which they wear while they carry it.
	Chosen entity.Worn `cbor:"18,keyasint,omitzero"`
	view.Condition
	// TrustedBy are the players whose locks for friends let them by.
	TrustedBy []entity.ID `cbor:"19,keyasint,omitempty"`
	// Seen is when they last played, or zero if that is not known.
	Seen clock.WallTime `cbor:"20,keyasint,omitempty"`
}

// HiddenStack is a stack that was taken out of its holder's slots, because no
// content pack defines its item.
type HiddenStack struct {
	Slot  int          `cbor:"1,keyasint,omitempty"`
	Stack entity.Stack `cbor:"2,keyasint"`
}
