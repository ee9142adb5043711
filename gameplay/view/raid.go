package view

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/physics"
)

// Raid is the raid that is under way, or with no Kind the wait for the next.
type Raid struct {
	Kind content.RaidID `cbor:"1,keyasint,omitempty"`
	// Home is the bed that it comes for.
	Home physics.Vec `cbor:"2,keyasint,omitzero"`
	// Wave counts those that have come.
	Wave int `cbor:"3,keyasint,omitempty"`
	// Next is the tick of its next wave or its end, or else of the next raid. Zero is not yet set.
	Next clock.Tick `cbor:"4,keyasint,omitempty"`
}
