// Package speaker plays what the screens ask for through the machine's sound
// device, and does nothing where there is none. A [Recorder] writes the same to a file.
package speaker

import (
	"sync/atomic"

	"github.com/ebitengine/oto/v3"

	"hearthbond/assets/sound"
	"hearthbond/config"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/physics"
	"hearthbond/scenes"
)

// Speaker is a [scenes.Speaker].
type Speaker struct {
	mixer    *sound.Mixer
	volumes  func() config.Volume
	listener physics.Vec
	// heard is false while nothing reads the mixer, when sounds would only pile up in it.
	heard atomic.Bool
	// player is only held, which keeps it playing.
	player *oto.Player
}

func newSpeaker(volumes func() config.Volume) *Speaker {
	s := &Speaker{mixer: sound.NewMixer(), volumes: volumes}
	s.mixer.SetVolumes(sound.Volumes(volumes()))
	return s
}

// Open returns at once, and looks for a device in the background. If there is
// none it calls onNoDevice with the reason. A process may call it only once.
func Open(volumes func() config.Volume, onNoDevice func(error)) *Speaker {
	s := newSpeaker(volumes)
	go func() {
		var err error
		if s.player, err = play(s.mixer); err != nil {
			onNoDevice(err)
		}
		s.heard.Store(err == nil)
	}()
	return s
}

// SetAmbience sets the listener's place, the volumes, the music and the looping sounds.
func (s *Speaker) SetAmbience(ambience scenes.Ambience) {
	s.listener = ambience.Listener
	s.mixer.SetVolumes(sound.Volumes(s.volumes()))
	s.mixer.SetMusic(ambience.Music)
	s.mixer.SetDanger(ambience.Danger)
	if !ambience.InWorld {
		ambience.Wind = menuWind
	}
	s.mixer.SetLoop(sound.Wind, ambience.Wind, physics.Vec{})
	s.mixer.SetLoop(sound.Surf, ambience.Surf, physics.Vec{})
	s.mixer.SetLoop(sound.Rain, ambience.Rain, physics.Vec{})
	s.mixer.SetLoop(sound.Drips, ambience.Drips, physics.Vec{})
	s.mixer.SetLoop(sound.DoorHum, level(ambience.Humming), ambience.Hum.Sub(s.listener))
	s.mixer.SetLoop(sound.Fire, level(ambience.Burning), ambience.Fire.Sub(s.listener))
}

func level(on bool) float64 {
	if on {
		return 1
	}
	return 0
}

// menuWind is how loud the wind is outside a world.
const menuWind = 0.3

// Cue plays the sound of a cue at its position.
func (s *Speaker) Cue(cue cue.Cue) {
	if s.heard.Load() {
		s.mixer.Cue(cue, cue.At.Sub(s.listener))
	}
}

// Call plays the call of a creature at a place.
func (s *Speaker) Call(voice *content.Voice, at physics.Vec) {
	if s.heard.Load() {
		s.mixer.Call(voice, at.Sub(s.listener))
	}
}

// Footstep plays one of the player's own steps.
func (s *Speaker) Footstep(step content.Footstep) {
	if s.heard.Load() {
		s.mixer.Footstep(step)
	}
}

// Click plays the sound of a press in a menu.
func (s *Speaker) Click() {
	if s.heard.Load() {
		s.mixer.Click()
	}
}
