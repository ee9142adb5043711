package scenes

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/physics"
)

// Speaker makes the game's sounds. It is called from Update, and must not block.
type Speaker interface {
	// SetAmbience says where the player listens from. It is called on every
	// update, before the other methods; in the menus, with only their music.
	SetAmbience(Ambience)
	// Cue plays the sound of a cue at its position.
	Cue(cue.Cue)
	// Call plays the call of a creature at a place. One with no voice is silent.
	Call(voice *content.Voice, at physics.Vec)
	// Footstep plays one of the player's own steps.
	Footstep(content.Footstep)
	// Click plays the sound of a press in a menu.
	Click()
}

// Ambience is what decides the music and the looping sounds.
type Ambience struct {
	InWorld  bool
	Listener physics.Vec
	// Music is nil for none. Fighting is set if it is that of a fight, and Danger while it is to be played so.
	Music                   *content.Music
	Fighting, Danger        bool
	Rain, Wind, Surf, Drips float64 // from 0 to 1
	// Hum is the nearest open portal, door or field, if Humming.
	Hum     physics.Vec
	Humming bool
	// Fire is the nearest campfire, if Burning.
	Fire    physics.Vec
	Burning bool
}
