package sound

import (
	"math"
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
	all = appendValues(all, footsteps)
	return appendValues(all, cues)
}

func appendValues[K comparable](all []*sound, table map[K]*sound) []*sound {
	for _, s := range table {
		all = append(all, s)
	}
	return all
}

// playback is one playing of a sound.
type playback struct {
	sound  *sound
	gain   stereo
	detune float64 // added to a speed of 1
	at     float64 // in samples; negative while it waits to begin
}

// varied detunes the nth voice. Multiples of the golden ratio keep neighbours
// far apart and never repeat.
func (v playback) varied(n int) playback {
	_, fraction := math.Modf(float64(n) * math.Phi)
	v.detune = v.sound.pitchVariation * (2*fraction - 1)
	return v
}

// play adds the playback's next frames to out, and reports whether it has more.
func (v *playback) play(out []stereo) bool {
	if v.at+float64(len(out))*(1+v.detune) < 0 {
		v.at += float64(len(out)) * (1 + v.detune)
		return true
	}
	clip := v.sound.clip()
	for i := range out {
		if v.at >= float64(len(clip)-1) {
			return false
		}
		if v.at >= 0 {
			k := int(v.at)
			sample := float64(clip[k]) + float64(clip[k+1]-clip[k])*(v.at-float64(k))
			out[i] = out[i].add(v.gain.scale(sample))
		}
		v.at += 1 + v.detune
	}
	return true
}

// playAll adds playbacks to out, and returns those that have not ended.
func playAll(playbacks []playback, out []stereo) []playback {
	left := playbacks[:0]
	for _, v := range playbacks {
		if v.play(out) {
			left = append(left, v)
		}
	}
	return left
}
