package sound

import "slices"

const (
	// ceiling is the largest sample that leaves the mixer.
	ceiling = 0.95
	// These are the fractions of the way to its target that a gain moves in a frame.
	volumeSmoothing = 1.0 / (0.01 * SampleRate)
	limiterRelease  = 1.0 / (0.2 * SampleRate)
)

// bus gathers the sounds that share a volume setting.
type bus struct {
	frames []stereo
	gain   float64
}

// output sums the buses. Its zero value is ready to use.
type output struct {
	effects, ambience, music bus

	sum     []stereo
	ducked  float64 // the fraction of loudness given up to stay under the ceiling
	running bool
}

func (o *output) begin(frames int) {
	for _, buffer := range []*[]stereo{&o.effects.frames, &o.ambience.frames, &o.music.frames, &o.sum} {
		*buffer = slices.Grow((*buffer)[:0], frames)[:frames]
		clear(*buffer)
	}
}

func (o *output) finish(v Volumes) []stereo {
	o.add(&o.effects, v.Master*v.Effects)
	o.add(&o.ambience, v.Master*v.Ambience)
	o.add(&o.music, v.Master*v.Music)
	o.running = true
	o.limit()
	return o.sum
}

// add squares the volume, so that a slider sounds even along its length.
func (o *output) add(b *bus, volume float64) {
	target := volume * volume
	if !o.running {
		b.gain = target
	}
	for i, f := range b.frames {
		b.gain = approach(b.gain, target, volumeSmoothing)
		o.sum[i] = o.sum[i].add(f.scale(b.gain))
	}
}

// limit turns a crowded moment down as a whole, where clipping would crackle.
func (o *output) limit() {
	for i, f := range o.sum {
		o.ducked = approach(o.ducked, 0, limiterRelease)
		if peak := float64(max(f.left, -f.left, f.right, -f.right)); peak > ceiling {
			o.ducked = max(o.ducked, 1-ceiling/peak)
		}
		o.sum[i] = f.scale(1 - o.ducked)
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
