package sound

import (
	"slices"

	"hearthbond/assets/sound/internal/synth"
)

// thud is a soft, heavy blow.
func thud(seconds, hz float64) synth.Clip {
	return synth.Tone(seconds, synth.Curve{hz * 1.8, hz, hz * 0.8, hz * 0.7}).Decay().
		Add(0, 0.6, synth.Noise(seconds, synth.Curve{hz * 4, hz * 2}, 0.7).Decay())
}

// knock is a blow on wood.
func knock(hz float64) synth.Clip {
	return synth.Strike(0.14, hz, synth.Wood).Add(0, 0.5, synth.Noise(0.03, synth.Curve{hz * 5}, 1).Decay())
}

// whoosh is air that swells and sinks as it passes through frequencies.
func whoosh(seconds float64, hz ...float64) synth.Clip {
	return synth.Noise(seconds, hz, 1.4).Fade(seconds*0.35, seconds*0.65).Normalise(1)
}

// blip is a drop or bubble.
func blip(seconds float64, hz ...float64) synth.Clip { return synth.Tone(seconds, hz).Decay() }

// rumble is the ground shaking.
func rumble(seconds float64) synth.Clip {
	return synth.Noise(seconds, synth.Curve{150, 90, 60}, 0.8).Fade(seconds*0.1, seconds*0.85)
}

// creak is timber under strain: a buzz so slow that each catch is heard.
func creak(seconds, hz float64) synth.Clip {
	return synth.Vocal(seconds, synth.Curve{hz, hz * 1.7, hz * 1.3, hz * 2.2}, synth.Curve{hz * 11, hz * 16}, 0.25)
}

// splash is water thrown up, and falling back.
func splash(seconds float64) synth.Clip {
	return synth.Noise(seconds, synth.Curve{1100, 2600, 1800}, 0.7).Decay().Add(0.03, 0.4, synth.Grains(seconds, 20, 3000).Fade(0, seconds))
}

// horn is a long horn, blown up to its note from a little below.
func horn(seconds, hz float64) synth.Clip {
	const scoop = 0.07 // seconds
	pitch := slices.Repeat(synth.Curve{hz}, 2+int(seconds/scoop))
	pitch[0] *= 0.95
	return synth.Vocal(seconds, pitch, synth.Curve{130 + hz, 450 + hz, 350 + hz, 170 + hz}, 0.01)
}

// strum plucks notes one after another, gap seconds apart.
func strum(gap, ring float64, notes ...int) synth.Clip {
	return arpeggio(gap, notes, func(hz float64) synth.Clip { return synth.Pluck(ring, hz) })
}

// chime is a strum on bells.
func chime(gap, ring float64, notes ...int) synth.Clip {
	return arpeggio(gap, notes, func(hz float64) synth.Clip { return synth.Strike(ring, hz, synth.Glass) })
}

// choir holds notes together, swelling and sinking.
func choir(seconds float64, notes ...int) synth.Clip {
	return arpeggio(0, notes, func(hz float64) synth.Clip {
		return synth.Tone(seconds, synth.Curve{hz}).
			Add(0, 0.5, synth.Tone(seconds, synth.Curve{hz * 1.004})).
			Add(0, 0.25, synth.Tone(seconds, synth.Curve{hz * 1.997}))
	}).Fade(seconds*0.4, seconds*0.55)
}

func arpeggio(gap float64, notes []int, instrument func(hz float64) synth.Clip) synth.Clip {
	var c synth.Clip
	for i, note := range notes {
		c = c.Add(gap*float64(i), 1, instrument(synth.Note(note)))
	}
	return c.Normalise(1)
}
