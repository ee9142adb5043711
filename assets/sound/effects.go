package sound

import (
	"maps"
	"math"
)

// effectPlayer plays the sounds that are over in a moment. It spaces and
// quietens the copies of each, so that a crowd does not drown out the rest.
type effectPlayer struct {
	playing []playback
	started int // so far
	// cooldowns has the sounds that began too lately to begin again.
	cooldowns map[*sound]cooldown
}

// cooldown is how many more frames a sound is not repeated for, and how loud it was.
type cooldown struct {
	frames int
	power  float32
}

// start begins a sound, unless it has just begun and this one is not much nearer.
func (p *effectPlayer) start(v playback) {
	const muchNearer = 4 // times the power
	if last, ok := p.cooldowns[v.sound]; ok && v.gain.power() < muchNearer*last.power || len(p.playing) == maxPlaybacks {
		return
	}
	if p.cooldowns == nil {
		p.cooldowns = map[*sound]cooldown{}
	}
	p.cooldowns[v.sound] = cooldown{v.sound.spacing, v.gain.power()}
	copies := 1.0
	for _, other := range p.playing {
		if other.sound == v.sound && other.at < overlap {
			copies++
		}
	}
	v.gain = v.gain.scale(1 / math.Sqrt(copies))
	p.started++
	p.playing = append(p.playing, v.varied(p.started))
}

// overlap is for how many frames a sound makes a copy of it quieter.
const overlap = SampleRate / 4

func (p *effectPlayer) play(out []stereo) {
	p.playing = playAll(p.playing, out)
	for s, r := range p.cooldowns {
		p.cooldowns[s] = cooldown{r.frames - len(out), r.power}
	}
	maps.DeleteFunc(p.cooldowns, func(_ *sound, r cooldown) bool { return r.frames <= 0 })
}
