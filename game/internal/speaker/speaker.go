// Package speaker plays what the screens ask for through the machine's sound
// device, and does nothing where there is none.
package speaker

import (
	"sync/atomic"

	"github.com/ebitengine/oto/v3"

	"hearthbond/assets/sound"
	"hearthbond/config"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/scenes"
)

// Speaker is a [scenes.Speaker].
type Speaker struct {
	mixer   *sound.Mixer
	volumes func() config.Volume
	ear     physics.Vec
	// player is nil until a device is open. Holding it keeps it playing.
	player atomic.Pointer[oto.Player]
}

// Open returns at once, and looks for a device in the background. If there is
// none it calls silent with the reason. A process may call it only once.
func Open(volumes func() config.Volume, silent func(error)) *Speaker {
	s := &Speaker{mixer: sound.NewMixer(), volumes: volumes}
	s.mixer.SetVolumes(sound.Volumes(volumes()))
	go func() {
		player, err := play(s.mixer)
		if err != nil {
			silent(err)
		}
		s.player.Store(player)
	}()
	return s
}

// Surround sets the listener's place, the volumes and the sounds that never stop.
func (s *Speaker) Surround(around scenes.Surroundings) {
	s.ear = around.Ear
	s.mixer.SetVolumes(sound.Volumes(s.volumes()))
	s.mixer.SetTheme(!around.Night)
	wind, surf := weather(around)
	s.mixer.SetLoop(sound.Wind, wind, physics.Vec{})
	s.mixer.SetLoop(sound.Surf, surf, physics.Vec{})
	s.mixer.SetLoop(sound.Rain, around.Rain, physics.Vec{})
	s.mixer.SetLoop(sound.DoorHum, level(around.Humming), around.Hum.Sub(s.ear))
	s.mixer.SetLoop(sound.Fire, level(around.Burning), around.Fire.Sub(s.ear))
}

func level(on bool) float64 {
	if on {
		return 1
	}
	return 0
}

// surfCarries is how far inland the sea is heard, in metres.
const surfCarries = 24

var winds = map[core.Biome]float64{core.Ocean: 0.6, core.Meadows: 0.3, core.BlackForest: 0.4, core.Mountains: 1, core.Plains: 0.55}

func weather(around scenes.Surroundings) (wind, surf float64) {
	if !around.InWorld {
		return winds[core.Meadows], 0
	}
	inland := max(0, float64(around.Ground.Shore)/core.ShoreSteps)
	return winds[around.Ground.Biome], max(0, 1-inland/surfCarries)
}

// Cue plays a happening at its place.
func (s *Speaker) Cue(cue core.Cue) {
	if s.live() {
		s.mixer.Cue(cue, cue.At.Sub(s.ear))
	}
}

// Footstep plays one of the player's own steps.
func (s *Speaker) Footstep(ground core.Cell, onFloor bool) {
	if s.live() {
		s.mixer.Footstep(ground, onFloor)
	}
}

// Click answers a press in a menu.
func (s *Speaker) Click() {
	if s.live() {
		s.mixer.Click()
	}
}

// live is false while nothing reads the mixer, when sounds would only pile up in it.
func (s *Speaker) live() bool { return s.player.Load() != nil }
