package sound

import (
	"math"
	"slices"
	"testing"

	"hearthbond/assets/sound/internal/synth"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
)

// drone is a theme of one steady note, in one ear.
func drone(pan float64) *content.Music {
	return &content.Music{Beat: 0.25, Tracks: []content.Track{{Instrument: content.Flute, Gain: 1, Pan: pan, Notes: []string{"a4"}}}}
}

func TestAThemeKeepsTimeWhateverTheBuffer(t *testing.T) {
	hear := func(buffer int) synth.Clip {
		m := NewMixer()
		m.SetMusic(contenttest.Base().MenuMusic())
		left, _ := listen(t, m, 3, buffer)
		return left
	}
	if small := hear(300); small.Peak() == 0 || !slices.Equal(small, hear(SampleRate)) {
		t.Error("the theme is silent, or differs between small and large buffers")
	}
}

func TestOneThemeFadesIntoTheNextAndThenToSilence(t *testing.T) {
	m := NewMixer()
	m.SetMusic(drone(-1))
	loudness(t, m, 4)
	full := loudness(t, m, 1)
	m.SetMusic(drone(1))
	loudness(t, m, 1)
	if old, next := listen(t, m, 0.5, 1024); min(old.Peak(), next.Peak()) < full/3 || max(old.Peak(), next.Peak()) > 0.9*full {
		t.Errorf("halfway the old is at %v and the next at %v, of %v", old.Peak(), next.Peak(), full)
	}
	loudness(t, m, 2)
	if old, next := listen(t, m, 1, 1024); old.Peak() > 1e-6 || next.Peak() < 0.9*full {
		t.Errorf("afterward the old is at %v and the next at %v, of %v", old.Peak(), next.Peak(), full)
	}
	m.SetMusic(nil)
	if fading, after := loudness(t, m, 3), loudness(t, m, 1); fading == 0 || after != 0 {
		t.Errorf("fading %v, after %v", fading, after)
	}
}

func TestAskingAgainForAThemeDoesNotRestartIt(t *testing.T) {
	once, twice, music := NewMixer(), NewMixer(), drone(0)
	for _, m := range []*Mixer{once, twice} {
		m.SetMusic(music)
		loudness(t, m, 1)
	}
	twice.SetMusic(music)
	if got, want := loudness(t, twice, 1), loudness(t, once, 1); got != want {
		t.Errorf("peak %v, want %v", got, want)
	}
}

func TestEveryInstrumentIsAudibleAndDoesNotClickAtAnyPitch(t *testing.T) {
	notes := map[content.Note]*sound{}
	for instrument := range content.Anvil + 1 {
		for _, pitch := range []int{24, a4, 107} {
			note := content.Note{Instrument: instrument, Pitch: pitch, Beats: 1}
			notes[note] = noteOf(note, 0.1)
		}
	}
	checkClips(t, "note", notes)
}

func TestTheThemesAreAboutAsLoudAsOneAnother(t *testing.T) {
	for _, music := range contenttest.Base().Themes() {
		m := NewMixer()
		m.SetMusic(music)
		loudness(t, m, 4)
		left, _ := listen(t, m, 4, 1024)
		var power float64
		for _, s := range left {
			power += float64(s*s) / float64(len(left))
		}
		if level := math.Sqrt(power); level < 0.012 || level > 0.06 || left.Peak() > ceiling/2 {
			t.Errorf("%s has a level of %.3f and a peak of %.2f", music.Lineage()[0], level, left.Peak())
		}
	}
}
