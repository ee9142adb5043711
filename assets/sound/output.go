package sound

import "slices"

// The gains of the buses at full volume. They are set so that ordinary play
// at the default volumes is near -18 LUFS, with the music just under the effects.
const effectsGain, ambienceGain, musicGain = 3.2, 3.2, 11.5

// fader is a volume setting. Its zero value takes up the first setting at once.
type fader struct {
	gain    float64
	running bool
}

// apply squares the volume, so that a slider sounds even along its length.
func (f *fader) apply(frames []stereo, volume, full float64) {
	const smoothing = 1.0 / (0.01 * SampleRate)
	target := volume * volume
	if !f.running {
		f.gain, f.running = target, true
	}
	for i := range frames {
		f.gain = approach(f.gain, target, smoothing)
		frames[i] = frames[i].scale(f.gain * full)
	}
}

// bus gathers the sounds that share a volume setting.
type bus struct {
	fader
	frames []stereo
}

// output sums the buses. Its zero value is ready to use.
type output struct {
	effects, ambience, music, master bus

	compressor compressor
	limiter    limiter
}

func (o *output) begin(frames int) {
	for _, b := range []*bus{&o.effects, &o.ambience, &o.music, &o.master} {
		b.frames = slices.Grow(b.frames[:0], frames)[:frames]
		clear(b.frames)
	}
}

func (o *output) finish(v Volumes) []stereo {
	o.add(&o.effects, v.Effects, effectsGain)
	o.add(&o.ambience, v.Ambience, ambienceGain)
	o.add(&o.music, v.Music, musicGain)
	o.compressor.apply(o.master.frames)
	o.master.apply(o.master.frames, v.Master, 1)
	o.limiter.apply(o.master.frames)
	return o.master.frames
}

func (o *output) add(b *bus, volume, full float64) {
	b.apply(b.frames, volume, full)
	for i, f := range b.frames {
		o.master.frames[i] = o.master.frames[i].add(f)
	}
}

// approach moves a gain toward a target, and lands on it once no ear could tell.
func approach(gain, target, fraction float64) float64 {
	const inaudible = 1e-4
	if gap := target - gain; gap > inaudible || gap < -inaudible {
		return gain + gap*fraction
	}
	return target
}
