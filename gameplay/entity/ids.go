// Package entity holds what host and client both know of the things, creatures
// and players of a world: their identifiers, places and visible state.
//
// Distances are in metres, with x to the east and y to the south. Angles are
// in radians, from east toward south. Here and in every other package, the
// integer keys in struct tags are part of the save format and of the protocol:
// never reuse or renumber one.
package entity

import (
	"crypto/sha256"
	"encoding/hex"
)

// ID names one thing, creature or player in one world. It is never reused,
// and zero names nothing.
type ID uint64

// Identity is a character's public key. Names may repeat; identities do not.
type Identity [32]byte

// String returns the identity in hexadecimal.
func (i Identity) String() string { return hex.EncodeToString(i[:]) }

// Fingerprint stands for a key where the whole would be too long.
type Fingerprint [16]byte

// Fingerprint returns that of the key.
func (i Identity) Fingerprint() Fingerprint {
	sum := sha256.Sum256(i[:])
	return Fingerprint(sum[:])
}

// WorldID tells worlds apart, whatever their files are called.
type WorldID [16]byte

// Prefab names a kind of thing or creature, such as "portal_wood" or "Wolf".
type Prefab string

// Player is the prefab of every player.
const Player Prefab = "Player"

// StonePrefix starts the prefab of every bond stone. The kind follows it.
const StonePrefix = "TameBond_Stone_"

// Item names a kind of item, such as "Wood".
type Item string

// Skill names something that a character has learnt.
type Skill string

// Husbandry makes animals take to a character faster.
const Husbandry Skill = "Husbandry"
