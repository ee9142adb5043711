package sound

import "hearthbond/assets/sound/internal/synth"

// The notes of D Dorian that the game uses, as MIDI numbers.
const (
	rest = 0

	d2, a2                 = 38, 45
	c3, d3, f3, g3, a3     = 48, 50, 53, 55, 57
	c4, d4, e4, f4, g4, a4 = 60, 62, 64, 65, 67, 69
	b4, c5, d5, e5, f5, a5 = 71, 72, 74, 76, 77, 81
	d6, e6                 = 86, 88
)

const (
	beatsPerBar   = 6
	framesPerBeat = SampleRate * 42 / 100
	// restingBars of silence follow each verse, so that the tune does not wear.
	restingBars = 14
)

// bar is a melody over a chord that is rolled upward from its root.
type bar struct {
	root   int
	melody [beatsPerBar]int
}

var verse = []bar{
	{d3, [...]int{rest, rest, rest, rest, rest, rest}},
	{d3, [...]int{rest, rest, rest, rest, rest, a4}},

	{d3, [...]int{d5, rest, rest, a4, rest, g4}},
	{f3, [...]int{a4, rest, c5, a4, rest, f4}},
	{c3, [...]int{g4, rest, rest, e4, f4, g4}},
	{d3, [...]int{a4, rest, rest, rest, rest, a4}},
	{d3, [...]int{d5, rest, e5, f5, rest, e5}},
	{g3, [...]int{d5, rest, rest, b4, rest, g4}},
	{a2, [...]int{a4, rest, g4, e4, rest, c4}},
	{d3, [...]int{d4, rest, rest, rest, rest, rest}},

	{f3, [...]int{f4, rest, a4, c5, rest, d5}},
	{c3, [...]int{e5, rest, d5, c5, rest, g4}},
	{g3, [...]int{b4, rest, c5, d5, rest, b4}},
	{a2, [...]int{a4, rest, rest, rest, rest, e5}},
	{d3, [...]int{f5, rest, e5, d5, rest, a4}},
	{f3, [...]int{c5, rest, rest, a4, g4, f4}},
	{c3, [...]int{g4, rest, f4, e4, rest, c4}},
	{d3, [...]int{d4, rest, rest, rest, rest, rest}},
}

// accompaniment returns the note under the melody on a beat: root, fifth,
// octave, and then room to ring.
func (b bar) accompaniment(beat int) int {
	if roll := [...]int{0, 7, 12}; beat < len(roll) {
		return b.root + roll[beat]
	}
	return rest
}

// lyreNotes has a sound for every note of the verse, and none for a rest.
var lyreNotes = buildLyreNotes()

func buildLyreNotes() map[int]*sound {
	strings := map[int]*sound{}
	for _, b := range verse {
		for beat, sung := range b.melody {
			for _, note := range []int{sung, b.accompaniment(beat)} {
				if note != rest && strings[note] == nil {
					strings[note] = fixedPitch(0.14, shortRange, func() synth.Clip { return synth.Pluck(3, synth.Note(note)).Reverb(1.8) })
				}
			}
		}
	}
	return strings
}

// musicPlayer plays the theme.
type musicPlayer struct {
	beat      int // the next to be played
	due       int // frames until then
	playbacks []playback
}

// play adds the next frames to out. A stopped theme rings out, and begins
// again from the top.
func (p *musicPlayer) play(playing bool, out []stereo) {
	if playing {
		for ; p.due < len(out); p.due += framesPerBeat {
			p.playBeat()
			p.beat = (p.beat + 1) % ((len(verse) + restingBars) * beatsPerBar)
		}
		p.due -= len(out)
	} else {
		p.beat, p.due = 0, 0
	}
	p.playbacks = playAll(p.playbacks, out)
}

func (p *musicPlayer) playBeat() {
	if p.beat >= len(verse)*beatsPerBar {
		return
	}
	b, beat := verse[p.beat/beatsPerBar], p.beat%beatsPerBar
	p.playNote(b.accompaniment(beat), stereo{0.6, 0.4})
	p.playNote(b.melody[beat], stereo{0.8, 1})
}

func (p *musicPlayer) playNote(note int, gain stereo) {
	if note != rest {
		p.playbacks = append(p.playbacks, playback{sound: lyreNotes[note], gain: gain, at: -float64(p.due)})
	}
}
