package sound

import (
	"maps"
	"slices"
	"sync"

	"hearthbond/assets/sound/internal/synth"
)

// sound is a clip that is made when it is first needed.
type sound struct {
	clip        func() synth.Clip
	maxDistance float64
	// pitchVariation is how far its speed varies from one playing to the next.
	pitchVariation float64
	// spacing is the fewest frames from one playing to the next.
	spacing int
}

// fixedPitch describes a sound that is always played at its own pitch.
func fixedPitch(peak, maxDistance float64, generate func() synth.Clip) *sound {
	return &sound{maxDistance: maxDistance, spacing: SampleRate / 20, clip: sync.OnceValue(func() synth.Clip {
		return generate().Fade(0.001, 0.01).Normalise(peak)
	})}
}

// variedPitch describes a sound that is never quite the same twice running.
func variedPitch(peak, maxDistance float64, generate func() synth.Clip) *sound {
	s := fixedPitch(peak, maxDistance, generate)
	s.pitchVariation = 0.09
	return s
}

// Prepare makes every sound but the creatures' calls and the music ahead of need. Run it on a goroutine of its own at
// start-up: without it, a Read pauses to make each sound that is new.
func Prepare() {
	for _, s := range allSounds() {
		s.clip()
	}
}

func allSounds() []*sound {
	all := append([]*sound{click}, loops[:]...)
	all = slices.AppendSeq(all, maps.Values(footsteps))
	return slices.AppendSeq(all, maps.Values(cues))
}
