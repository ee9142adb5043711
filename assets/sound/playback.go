package sound

import "math"

// playback is one playing of a sound.
type playback struct {
	sound  *sound
	gain   stereo
	detune float64 // added to a speed of 1
	at     float64 // in samples; negative while it waits to begin
}

// varied detunes the nth playback. Multiples of the golden ratio keep neighbours
// far apart and never repeat.
func (p playback) varied(n int) playback {
	_, fraction := math.Modf(float64(n) * math.Phi)
	p.detune = p.sound.pitchVariation * (2*fraction - 1)
	return p
}

// play adds the playback's next frames to out, and reports whether it has more.
func (p *playback) play(out []stereo) bool {
	from, speed := p.at, 1+p.detune
	if p.at += float64(len(out)) * speed; p.at < 0 {
		return true
	}
	clip := p.sound.clip()
	if p.detune == 0 {
		addSamples(out[max(int(-from), 0):], clip[max(int(from), 0):], p.gain)
	} else {
		addResampled(out, clip, from, speed, p.gain)
	}
	return p.at < float64(len(clip))
}

func addSamples(out []stereo, clip []float32, gain stereo) {
	for i := range min(len(out), len(clip)) {
		out[i] = out[i].add(stereo{gain.left * clip[i], gain.right * clip[i]})
	}
}

// addResampled reads a clip at a speed, from a place that may lie before its start.
func addResampled(out []stereo, clip []float32, at, speed float64, gain stereo) {
	for i := 0; i < len(out) && at < float64(len(clip)-1); i, at = i+1, at+speed {
		if k := int(at); at >= 0 {
			sample := float64(clip[k]) + float64(clip[k+1]-clip[k])*(at-float64(k))
			out[i] = out[i].add(gain.scale(sample))
		}
	}
}

// playAll adds playbacks to out, and returns those that have not ended.
func playAll(playbacks []playback, out []stereo) []playback {
	playing := playbacks[:0]
	for _, p := range playbacks {
		if p.play(out) {
			playing = append(playing, p)
		}
	}
	return playing
}
