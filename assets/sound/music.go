package sound

import (
	"math"
	"slices"

	"hearthbond/gameplay/content"
)

const (
	// A theme fades out over crossFade frames. Its successor waits for musicDelay, so that
	// no Read has to wait for its first notes to be made, and meanwhile begins to fade in.
	crossFade  = 5 * SampleRate / 2
	musicDelay = SampleRate / 2
	// maxVoices bounds the notes of one theme that sound at once, and maxFading the themes that fade out.
	maxVoices = 64
	maxFading = 2
)

// score is a theme, with a sound for each of its notes.
type score struct {
	// beats has the notes that begin on each beat of a verse, and of the pause after it.
	beats         [][]scoredNote
	verse         int // beats
	framesPerBeat int
}

type scoredNote struct {
	playback
	when content.Mood
}

// scoreOf arranges a theme. Its notes are made when they are first needed.
func scoreOf(music *content.Music) *score {
	tracks, verse := make([][]content.Note, len(music.Tracks)), 0
	for i := range tracks {
		tracks[i], _ = music.Tracks[i].Score() // the loader has refused any that is faulty
		verse = max(verse, len(tracks[i]))
	}
	s := &score{make([][]scoredNote, verse+int(music.Pause/music.Beat)), verse, int(music.Beat * SampleRate)}
	sounds := map[content.Note]*sound{}
	for i, notes := range tracks {
		gain := panned(music.Tracks[i].Pan, music.Tracks[i].Gain)
		for beat := range verse {
			note := notes[beat%len(notes)]
			if note.Beats == 0 {
				continue
			}
			if sounds[note] == nil {
				sounds[note] = noteOf(note, music.Beat)
			}
			s.beats[beat] = append(s.beats[beat], scoredNote{playback{sound: sounds[note], gain: gain}, music.Tracks[i].When})
		}
	}
	return s
}

// prepare makes the notes, in the order that they are needed.
func (s *score) prepare() {
	for _, beat := range s.beats {
		for _, note := range beat {
			note.sound.clip()
		}
	}
}

// performance is one score being played.
type performance struct {
	score     *score
	beat      int // the next to be played
	due       int // frames until then
	level     float64
	danger    bool
	playbacks []playback
}

// play adds the next frames to out, while its level moves by a step in each. It uses scratch, which is as long as out.
func (p *performance) play(step float64, scratch, out []stereo) {
	clear(scratch)
	for ; p.due < len(out); p.due += p.score.framesPerBeat {
		if p.danger && p.beat >= p.score.verse {
			p.beat = 0 // danger has no pauses
		}
		for _, note := range p.score.beats[p.beat] {
			if note.at = -float64(p.due); note.when.Plays(p.danger) && len(p.playbacks) < maxVoices {
				p.playbacks = append(p.playbacks, note.playback)
			}
		}
		p.beat = (p.beat + 1) % len(p.score.beats)
	}
	p.due -= len(out)
	p.playbacks = playAll(p.playbacks, scratch)
	for i, frame := range scratch {
		if p.level = clamp01(p.level + step); p.level < 1 {
			frame = frame.scale(math.Sin(p.level * math.Pi / 2))
		}
		out[i] = out[i].add(frame)
	}
}

// musicPlayer plays one theme, over those that fade out.
type musicPlayer struct {
	current performance
	fading  []performance
	scratch []stereo
}

// play adds the next frames of a score, which may be nil, to out. While too many
// themes are fading out a change waits, since to cut one off would click.
func (p *musicPlayer) play(wanted *score, danger bool, out []stereo) {
	if wanted != p.current.score && len(p.fading) < maxFading {
		if p.current.score != nil {
			p.fading = append(p.fading, p.current)
		}
		p.current = performance{score: wanted, due: musicDelay}
	}
	p.scratch = slices.Grow(p.scratch[:0], len(out))[:len(out)]
	if p.current.danger = danger; p.current.score != nil {
		p.current.play(1.0/crossFade, p.scratch, out)
	}
	for i := range p.fading {
		p.fading[i].play(-1.0/crossFade, p.scratch, out)
	}
	p.fading = slices.DeleteFunc(p.fading, func(old performance) bool { return old.level == 0 })
}
