package scenes

import (
	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

// Speaker makes the game's sounds. It is called from Update, and must not block.
type Speaker interface {
	// Surround says where the player listens from. It is called on every
	// update, before the other methods; in the menus, with the zero value.
	Surround(Surroundings)
	// Cue plays a happening at its place.
	Cue(core.Cue)
	// Footstep plays one of the player's own steps.
	Footstep(ground core.Cell, onFloor bool)
	// Click answers a press in a menu.
	Click()
}

// Surroundings is what decides the sounds that never stop.
type Surroundings struct {
	InWorld bool
	Ear     physics.Vec
	Ground  core.Cell // under the player: the biome, and how near the surf is
	Night   bool
	Rain    float64 // from 0 to 1
	// Hum is the nearest open portal, door or field, if Humming.
	Hum     physics.Vec
	Humming bool
	// Fire is the nearest campfire, if Burning.
	Fire    physics.Vec
	Burning bool
}
