package sound

import (
	"sync"

	"hearthbond/assets/sound/internal/synth"
)

// Loop is a sound that goes on for as long as it has a level.
type Loop uint8

// The loops.
const (
	DoorHum Loop = iota
	Wind
	Surf
	Fire
	Rain
	Drips
	loopCount
)

var loops = [loopCount]*sound{
	DoorHum: looping(0.09, shortRange, hum),
	Wind:    looping(0.14, midRange, wind),
	Surf:    looping(0.24, midRange, surf),
	Fire:    looping(0.22, shortRange, fire),
	Rain:    looping(0.2, midRange, rain),
	Drips:   looping(0.12, midRange, drips),
}

func looping(peak, maxDistance float64, generate func() synth.Clip) *sound {
	return &sound{maxDistance: maxDistance, clip: sync.OnceValue(func() synth.Clip { return generate().Normalise(peak) })}
}

// hum is a chord of D whose pairs of tones beat slowly. Each tone fits the clip
// a whole number of times, so there is no seam.
func hum() synth.Clip {
	var c synth.Clip
	for i, hz := range []float64{73.5, 146.75, 220, 293.5, 440, 659.25} {
		gain := 1 / float64(1+i*i/2)
		c = c.Add(0, gain, synth.Tone(4, synth.Curve{hz})).Add(0, gain/2, synth.Tone(4, synth.Curve{hz + 0.25*float64(i+1)}))
	}
	return c
}

func wind() synth.Clip {
	rush := synth.Noise(14, synth.Curve{300, 420, 340, 620, 480, 280, 390, 520, 300}, 1)
	moan := synth.Noise(14, synth.Curve{520, 640, 560, 860, 700, 480, 600, 740, 520}, 9)
	return rush.Add(0, 0.3, moan).Envelope(synth.Curve{0.5, 0.8, 0.55, 1, 0.8, 0.4, 0.6, 0.85, 0.5}).CrossfadeLoop(1)
}

func surf() synth.Clip {
	wave := func(seconds float64) synth.Clip {
		return synth.Noise(seconds, synth.Curve{250, 500, 1100, 1500, 1900, 2200, 2400}, 0.5).
			Envelope(synth.Curve{0, 0.35, 1, 0.55, 0.28, 0.12, 0})
	}
	return synth.Noise(14, synth.Curve{220}, 0.6).Normalise(0.3).Add(0, 1, wave(7.5)).Add(6.5, 0.75, wave(7)).CrossfadeLoop(1)
}

func fire() synth.Clip {
	return synth.Noise(8, synth.Curve{130, 170, 120, 190, 130}, 0.7).Normalise(0.35).
		Add(0, 0.25, synth.Grains(8, 190, 3200)).
		Add(0, 1, synth.Grains(8, 31, 1500)).CrossfadeLoop(0.5)
}

func rain() synth.Clip {
	return synth.Noise(6, synth.Curve{3400, 3900, 3200, 3700, 3400}, 0.5).Normalise(0.4).
		Add(0, 0.2, synth.Noise(6, synth.Curve{600}, 0.6).Normalise(1)).
		Add(0, 0.6, synth.Grains(6, 900, 2400)).CrossfadeLoop(0.5)
}

// drips is water that falls now and then in a still, stone place.
func drips() synth.Clip {
	var drops synth.Clip
	for _, drop := range [...]struct{ at, gain, hz float64 }{
		{1.2, 1, 880}, {3.1, 0.4, 1320}, {3.5, 0.25, 1170}, {6.4, 0.7, 700}, {8.9, 0.35, 1570}, {10.3, 0.9, 990}, {13.2, 0.3, 1320}, {14.1, 0.6, 780},
	} {
		drops = drops.Add(drop.at, drop.gain, blip(0.07, drop.hz, 1.7*drop.hz))
	}
	return synth.Noise(18, synth.Curve{90, 130, 100, 140, 90}, 0.7).Normalise(0.18).Add(0, 1, drops.Reverb(2.2)).CrossfadeLoop(1)
}

// loopPlayer plays one loop.
type loopPlayer struct {
	at          int
	left, right float64
}

func (p *loopPlayer) play(s *sound, target stereo, out []stereo) {
	const fraction = 1.0 / (0.25 * SampleRate)
	if target.power() == 0 && p.left == 0 && p.right == 0 {
		return
	}
	clip := s.clip()
	for i := range out {
		p.left = approach(p.left, float64(target.left), fraction)
		p.right = approach(p.right, float64(target.right), fraction)
		out[i] = out[i].add(stereo{float32(p.left), float32(p.right)}.scale(float64(clip[p.at])))
		p.at = (p.at + 1) % len(clip)
	}
}
