package core

import "hearthbond/physics"

// CueKind names a happening that can be heard, seen or both.
type CueKind string

// The cues. Where a comment names a field of Cue, the cue sets it.
const (
	CueDeny      CueKind = "deny"
	CueDoorOpen  CueKind = "door_open"
	CueDoorClose CueKind = "door_close"
	CueTravel    CueKind = "travel" // at both ends of a trip; Who arrives
	CueBond      CueKind = "bond"   // At the stone, To where the animal stood, Who bonded, Prefab
	CuePickUp    CueKind = "pickup"
	CueDrop      CueKind = "drop"
	CueCraft     CueKind = "craft"
	CueCoins     CueKind = "coins"
	CueBuild     CueKind = "build"
	CueDismantle CueKind = "dismantle"
	CueCreak     CueKind = "creak" // a door, gate or lid
	CueEat       CueKind = "eat"
	CueHearts    CueKind = "hearts" // Who was fed, brushed or born
	CueTamed     CueKind = "tamed"  // Who
	CueWhistle   CueKind = "whistle"
	CueVoice     CueKind = "voice" // Who, Prefab
	CueSwing     CueKind = "swing"
	CueHit       CueKind = "hit" // Who was hurt, Size of the damage
	CueBlock     CueKind = "block"
	CueChop      CueKind = "chop" // Who is the tree
	CueMine      CueKind = "mine" // Who is the rock
	CueFell      CueKind = "fell" // a tree or rock gives way; Prefab
	CueDeath     CueKind = "death"
	CueArrow     CueKind = "arrow"  // flies from At toward To for Ticks
	CueVine      CueKind = "vine"   // likewise
	CueWarning   CueKind = "tell"   // a disc of radius Size at At is struck after Ticks
	CueStomp     CueKind = "stomp"  // Size is the radius
	CueRoots     CueKind = "roots"  // likewise
	CueSummon    CueKind = "summon" // the Elder wakes
)

// Cue is one happening at one place.
type Cue struct {
	Kind   CueKind     `cbor:"1,keyasint"`
	At     physics.Vec `cbor:"2,keyasint"`
	To     physics.Vec `cbor:"3,keyasint,omitzero"`
	Who    ID          `cbor:"4,keyasint,omitempty"`
	Prefab Prefab      `cbor:"5,keyasint,omitempty"`
	Size   float64     `cbor:"6,keyasint,omitempty"`
	Ticks  Tick        `cbor:"7,keyasint,omitempty"`
}
