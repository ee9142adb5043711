package sound

import (
	"hearthbond/assets/sound/internal/synth"
	"hearthbond/gameplay/content"
	"hearthbond/physics"
)

const (
	// maxCalls bounds the calls that are kept, however many voices the packs hold.
	maxCalls = 64
	// callSpacing is the fewest samples between two calls of one kind, which keeps a herd from being one long howl.
	callSpacing = 5 * SampleRate
	// newCallDelay is how long a call waits, the first time, so that no Read
	// has to wait for it to be made. It is in samples.
	newCallDelay = SampleRate / 10
)

// Call plays a creature's call. A creature with no voice is silent.
func (m *Mixer) Call(voice *content.Voice, offset physics.Vec) {
	if voice == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if s := m.calls[voice]; s != nil {
		m.enqueue(s, offset, 0)
	} else if s = callOf(voice); m.enqueue(s, offset, newCallDelay) {
		if len(m.calls) == maxCalls {
			clear(m.calls)
		}
		m.calls[voice] = s
		go s.clip()
	}
}

func callOf(voice *content.Voice) *sound {
	s := variedPitch(voice.Volume, voice.Carries, func() (call synth.Clip) {
		for _, part := range voice.Sounds {
			call = call.Add(part.Start, part.Gain, synthesise(part, voice.Pitch))
		}
		if voice.ReverbSeconds > 0 {
			call = call.Reverb(voice.ReverbSeconds)
		}
		return call
	})
	s.spacing = callSpacing
	return s
}

func synthesise(s content.Sound, pitch float64) (clip synth.Clip) {
	switch hz := synth.Curve(s.Hz).Times(pitch); s.Wave {
	case content.Vocal:
		clip = synth.Vocal(s.Seconds, hz, synth.Curve(s.Formant).Times(pitch), s.Roughness)
	case content.Tone:
		clip = synth.Tone(s.Seconds, hz)
	case content.Breath:
		clip = whoosh(s.Seconds, hz...)
	case content.Knock:
		clip = synth.Strike(s.Seconds, hz[0], synth.Wood)
	}
	if s.Tremolo != nil {
		clip = clip.Tremolo(s.Tremolo.Hz, s.Tremolo.Depth)
	}
	return clip.Fade(s.Fade[0], s.Fade[1])
}
