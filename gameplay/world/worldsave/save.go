// Package worldsave holds a world as plain records, which is how it is saved.
package worldsave

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/difficulty"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/worldgen"
	"hearthbond/gameplay/worldkey"
)

// Save is a world, or what has changed in one. It shares nothing that the world
// goes on to change.
type Save struct {
	Header    Header
	Grounds   []GroundRecord
	Things    []ThingRecord
	Creatures []CreatureRecord
	Players   []PlayerRecord
	// Gone are the things and creatures whose records are to be deleted.
	Gone []entity.ID
}

// Spec is what a world is made from.
type Spec struct {
	ID entity.WorldID `cbor:"1,keyasint" hash:"-"`
	// Secret signs the world's bonds.
	Secret [32]byte `cbor:"2,keyasint" hash:"-"`
	Seed   int64    `cbor:"3,keyasint"`
	// Flat makes a bare meadow where nothing spawns, for scenarios.
	Flat bool `cbor:"4,keyasint,omitempty"`
	// Keys are set from the start. worldkey.QuickStart brings worldkey.BondStones with it.
	Keys worldkey.Set `cbor:"5,keyasint,omitempty"`
	// Difficulty is the one part that an admin may change later.
	Difficulty difficulty.Set `cbor:"6,keyasint,omitzero"`
}

// Header is the state that belongs to the world as a whole. Every Save has all of it.
type Header struct {
	Spec   Spec            `cbor:"1,keyasint"`
	Tick   clock.Tick      `cbor:"2,keyasint"`
	Time   clock.WorldTime `cbor:"3,keyasint"`
	LastID entity.ID       `cbor:"4,keyasint"`
	Keys   worldkey.Set    `cbor:"5,keyasint,omitempty"`
	Temple entity.ID       `cbor:"6,keyasint"`
	// The key 7 belongs to format 1.
	Landmarks []terrain.Landmark `cbor:"20,keyasint,omitempty"`
	NoBuild   []terrain.Area     `cbor:"21,keyasint,omitempty"`
	Clearings []terrain.Area     `cbor:"8,keyasint,omitempty"`
	Populated []terrain.ZoneID   `cbor:"9,keyasint,omitempty"`
	Dens      []DenRecord        `cbor:"10,keyasint,omitempty"`
	Missiles  []combat.Missile   `cbor:"11,keyasint,omitempty"`
	Hazards   []combat.Hazard    `cbor:"12,keyasint,omitempty"`
	Raid      view.Raid          `cbor:"31,keyasint,omitzero"`
	Dungeons  terrain.Dungeons   `cbor:"30,keyasint,omitempty"`
	// Isles and Spawns are those that the world has been given. It gains any other when it is opened.
	Isles  []terrain.BiomeID `cbor:"22,keyasint,omitempty"`
	Spawns []string          `cbor:"23,keyasint,omitempty"`
}

// DenRecord is a place where creatures live, and the count of those that do.
type DenRecord struct {
	Den    worldgen.Den `cbor:"1,keyasint"`
	Living int          `cbor:"2,keyasint,omitempty"`
	// Due is when it may fill again. It is zero until the den has lost one.
	Due clock.WorldTime `cbor:"3,keyasint,omitempty"`
}

// GroundRecord is the ground of one zone.
type GroundRecord struct {
	Zone   terrain.ZoneID
	Ground *terrain.Ground
	// Biomes names the numbers in its cells.
	Biomes terrain.Palette
}
