// Package cue names the happenings that a host sends for clients to sound and show.
package cue

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// Kind names a happening that can be heard, seen or both.
type Kind string

// The cues. Where a comment names a field of Cue, the cue sets it.
const (
	Deny      Kind = "deny"
	DoorOpen  Kind = "door_open"
	DoorClose Kind = "door_close"
	Travel    Kind = "travel" // at both ends of a trip; Who arrives
	Bond      Kind = "bond"   // At the stone, To where the animal stood, Who bonded, Prefab, Coat
	PickUp    Kind = "pickup"
	Drop      Kind = "drop"
	Craft     Kind = "craft"
	Coins     Kind = "coins"
	Build     Kind = "build"
	Dismantle Kind = "dismantle"
	Creak     Kind = "creak" // a door, gate or lid
	Eat       Kind = "eat"
	Hearts    Kind = "hearts" // Who was fed, brushed or born
	Tamed     Kind = "tamed"  // Who
	Bell      Kind = "bell"
	Spirit    Kind = "spirit" // of a Prefab with a Coat that was given to a stone; Size tells several apart
	Whistle   Kind = "whistle"
	Voice     Kind = "voice" // Who, Prefab
	Swing     Kind = "swing"
	Hit       Kind = "hit"    // Who was hurt By whom, from To, by a Harm; Size of the damage
	Block     Kind = "block"  // Who
	Parry     Kind = "parry"  // Who
	Break     Kind = "break"  // Who has lost their guard
	Fall      Kind = "fall"   // Who, a player
	Phase     Kind = "phase"  // Who, Prefab
	Perk      Kind = "perk"   // Who
	Rested    Kind = "rested" // Who
	Horn      Kind = "horn"   // warns of a raid
	Cast      Kind = "cast"   // a float lands
	Bite      Kind = "bite"
	Catch     Kind = "catch" // At the float, To the fisher
	Chop      Kind = "chop"  // Who is the tree
	Mine      Kind = "mine"  // Who is the rock
	Fell      Kind = "fell"  // a tree or rock gives way; Prefab
	Death     Kind = "death"
	Arrow     Kind = "arrow"  // flies from At toward To for Ticks
	Vine      Kind = "vine"   // likewise
	Shard     Kind = "shard"  // likewise
	Spit      Kind = "spit"   // likewise
	Ember     Kind = "ember"  // likewise
	Warning   Kind = "tell"   // a disc of radius Size at At is struck after Ticks
	Stomp     Kind = "stomp"  // Size is the radius
	Roots     Kind = "roots"  // likewise
	Spikes    Kind = "spikes" // likewise
	Frost     Kind = "frost"  // likewise
	Venom     Kind = "venom"  // likewise
	Flame     Kind = "flame"  // likewise
	Summon    Kind = "summon" // a boss wakes
	Stairs    Kind = "stairs" // at both ends; Who arrives
	Ping      Kind = "ping"   // Who points out the place To. It sounds At its hearer.
	KeyFound  Kind = "key"
	Unlock    Kind = "unlock" // Prefab gives way
)

// Cue is one happening at one place.
type Cue struct {
	Kind   Kind          `cbor:"1,keyasint"`
	At     physics.Vec   `cbor:"2,keyasint"`
	To     physics.Vec   `cbor:"3,keyasint,omitzero"`
	Who    entity.ID     `cbor:"4,keyasint,omitempty"`
	Prefab entity.Prefab `cbor:"5,keyasint,omitempty"`
	Size   float64       `cbor:"6,keyasint,omitempty"`
	Ticks  clock.Tick    `cbor:"7,keyasint,omitempty"`
	Coat   entity.Coat   `cbor:"8,keyasint,omitempty"`
	By     entity.ID     `cbor:"9,keyasint,omitempty"`
	Harm   entity.Harm   `cbor:"10,keyasint,omitempty"`
}
