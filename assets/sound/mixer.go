// Package sound synthesises every sound in the game and mixes them into one
// stream of samples. It opens no device: whoever has one reads from a Mixer.
package sound

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"sync"

	"hearthbond/assets/sound/internal/synth"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/physics"
)

// A Mixer's stream is interleaved 32-bit little-endian floats, left first.
const (
	SampleRate = synth.Rate
	Channels   = 2
)

const (
	sampleBytes = 4
	frameBytes  = Channels * sampleBytes
	// maxPlaybacks bounds both the sounds that play and those that wait, so that a
	// mixer that nobody reads does not grow.
	maxPlaybacks = 64
)

// Volumes are the player's settings, each from 0 to 1.
type Volumes struct {
	Master, Effects, Ambience, Music float64
}

// requests holds what the game has asked for.
type requests struct {
	volumes Volumes
	loops   [loopCount]stereo
	score   *score
	danger  bool
	queued  []playback
}

// Mixer is an endless stream of whatever it has been told to play. One
// goroutine may Read while others call the rest of its methods, which only
// record a request and never wait for a sound to be made.
//
// An offset is where a sound is, less where the listener is, in metres.
type Mixer struct {
	mu        sync.Mutex
	requested requests
	calls     map[*content.Voice]*sound
	music     *content.Music

	// The rest belongs to the reader.
	effects effectPlayer
	loops   [loopCount]loopPlayer
	theme   musicPlayer
	out     output
}

// NewMixer returns a silent mixer with every volume at 1.
func NewMixer() *Mixer {
	return &Mixer{requested: requests{volumes: Volumes{1, 1, 1, 1}}, calls: map[*content.Voice]*sound{}}
}

// Cue plays the sound of a cue, unless that is a creature's voice: see [Mixer.Call].
func (m *Mixer) Cue(cue cue.Cue, offset physics.Vec) { m.play(cues[cue.Kind], offset) }

// Footstep plays one of the listener's own steps.
func (m *Mixer) Footstep(step content.Footstep) { m.play(footsteps[step], physics.Vec{}) }

// Click plays the sound of a press in a menu.
func (m *Mixer) Click() { m.play(click, physics.Vec{}) }

// SetLoop fades a loop to a level from 0 to 1, where it stays. A loop that is
// all around the listener has a zero offset.
func (m *Mixer) SetLoop(loop Loop, level float64, offset physics.Vec) {
	if loop >= loopCount {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.requested.loops[loop] = spatialGain(offset, loops[loop].maxDistance).scale(clamp01(level))
}

// SetMusic fades over to a theme, or with nil to silence. The theme that is playing goes on.
func (m *Mixer) SetMusic(music *content.Music) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if music == m.music {
		return
	}
	m.music, m.requested.score = music, nil
	if music != nil {
		m.requested.score = scoreOf(music)
		go m.requested.score.prepare()
	}
}

// SetDanger has the music play its tracks for danger, or those for calm, from the next beat.
func (m *Mixer) SetDanger(danger bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.requested.danger = danger
}

// SetVolumes takes effect at once, on sounds that are playing too.
func (m *Mixer) SetVolumes(v Volumes) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.requested.volumes = Volumes{clamp01(v.Master), clamp01(v.Effects), clamp01(v.Ambience), clamp01(v.Music)}
}

func (m *Mixer) play(s *sound, offset physics.Vec) {
	if s == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.enqueue(s, offset, 0)
}

// enqueue asks for a sound after a delay in samples, and reports whether it added a
// playback. The caller holds the lock.
func (m *Mixer) enqueue(s *sound, offset physics.Vec, delay float64) bool {
	gain := spatialGain(offset, s.maxDistance)
	// Copies that start together only add up to a louder one, so only the nearest plays.
	duplicate := slices.IndexFunc(m.requested.queued, func(v playback) bool { return v.sound == s })
	switch {
	case duplicate >= 0 && gain.power() > m.requested.queued[duplicate].gain.power():
		m.requested.queued[duplicate].gain = gain
	case duplicate < 0 && gain.power() > 0 && len(m.requested.queued) < maxPlaybacks:
		m.requested.queued = append(m.requested.queued, playback{sound: s, gain: gain, at: -delay})
		return true
	}
	return false
}

func (m *Mixer) takeRequests() requests {
	m.mu.Lock()
	defer m.mu.Unlock()
	requested := m.requested
	m.requested.queued = nil
	return requested
}

// Read fills p with as many whole frames as fit, each sample between -1 and 1.
// It fails only if p has no room for a frame.
func (m *Mixer) Read(p []byte) (int, error) {
	if len(p) < frameBytes {
		return 0, io.ErrShortBuffer
	}
	frames := m.mix(len(p)/frameBytes, m.takeRequests())
	for i, f := range frames {
		binary.LittleEndian.PutUint32(p[i*frameBytes:], math.Float32bits(f.left))
		binary.LittleEndian.PutUint32(p[i*frameBytes+sampleBytes:], math.Float32bits(f.right))
	}
	return len(frames) * frameBytes, nil
}

func (m *Mixer) mix(frames int, requested requests) []stereo {
	for _, v := range requested.queued {
		m.effects.start(v)
	}
	m.out.begin(frames)
	m.effects.play(m.out.effects.frames)
	for i := range m.loops {
		m.loops[i].play(loops[i], requested.loops[i], m.out.ambience.frames)
	}
	m.theme.play(requested.score, requested.danger, m.out.music.frames)
	return m.out.finish(requested.volumes)
}

// clamp01 clamps x to between 0 and 1, and takes NaN for 0.
func clamp01(x float64) float64 {
	if x > 0 {
		return min(x, 1)
	}
	return 0
}
