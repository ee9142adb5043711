package sound

import (
	"math"

	"hearthbond/assets/sound/internal/synth"
	"hearthbond/gameplay/content"
)

// noteOf returns the sound of a note of a theme, whose beat is so many seconds. What is
// struck or plucked rings for as long as it does, and the rest are held.
func noteOf(note content.Note, beat float64) *sound {
	const struck, held = 0.14, 0.11 // peaks that sound about as loud
	const tightest = 1000           // the highest drum, in Hz
	hz, seconds := synth.Note(note.Pitch), beat*float64(note.Beats)
	play := func(peak float64, generate func() synth.Clip) *sound { return fixedPitch(peak, shortRange, generate) }
	switch note.Instrument {
	case content.Flute:
		return play(held, func() synth.Clip { return flute(seconds+0.1, hz).Reverb(1.8) })
	case content.Fiddle:
		return play(struck, func() synth.Clip { return fiddle(seconds+0.12, hz).Reverb(1.4) })
	case content.Horn:
		return play(struck, func() synth.Clip { return horn(seconds+0.2, hz).Reverb(1.6) })
	case content.Choir:
		return play(held, func() synth.Clip { return choir(seconds+1.5, note.Pitch) })
	case content.Bells:
		return play(struck, func() synth.Clip { return synth.Strike(2.6, hz, synth.Glass).Reverb(2) })
	case content.Drum:
		return play(1.15*struck, func() synth.Clip {
			return thud(0.45, min(hz, tightest)).Add(0, 0.5, knock(2*min(hz, tightest))).Reverb(0.8)
		})
	case content.Anvil:
		return play(struck, func() synth.Clip { return synth.Strike(0.8, hz, synth.Metal).Reverb(1.2) })
	default:
		return play(struck, func() synth.Clip { return synth.Pluck(min(7*beat, 3), hz).Reverb(1.8) })
	}
}

func flute(seconds, hz float64) synth.Clip {
	pitch := vibrato(seconds, hz)
	return synth.Tone(seconds, pitch).Add(0, 0.22, synth.Tone(seconds, pitch.Times(2))).Add(0, 0.1, synth.Tone(seconds, pitch.Times(3))).
		Add(0, 0.12, synth.Noise(seconds, synth.Curve{2 * hz}, 4)).Fade(0.07, seconds/2)
}

func fiddle(seconds, hz float64) synth.Clip {
	pitch := vibrato(seconds, hz)
	return synth.Vocal(seconds, pitch, synth.Curve{1.5 * hz}, 0.004).Add(0, 0.5, synth.Vocal(seconds, pitch, synth.Curve{1100, 1500, 1200}, 0.004))
}

// vibrato is a pitch that begins steady, and wavers as it is held.
func vibrato(seconds, hz float64) synth.Curve {
	const pointsPerSecond, rate, depth, onset = 40, 5, 0.005, 0.6
	pitch := make(synth.Curve, 2+int(seconds*pointsPerSecond))
	for i := range pitch {
		t := float64(i) / pointsPerSecond
		pitch[i] = hz * (1 + depth*min(t/onset, 1)*math.Sin(2*math.Pi*rate*t))
	}
	return pitch
}
