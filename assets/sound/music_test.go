package sound

import (
	"slices"
	"testing"

	"hearthbond/assets/sound/internal/synth"
	"hearthbond/assets/sound/soundtest"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
)

// drone is a theme of one steady note, in one ear.
func drone(pan float64) *content.Music {
	return &content.Music{Beat: 0.25, Tracks: []content.Track{{Instrument: content.Flute, Gain: 1, Pan: pan, Notes: []string{"a4"}}}}
}

func TestAThemeKeepsTimeWhateverTheBuffer(t *testing.T) {
	hear := func(buffer int) synth.Clip {
		m := asShipped()
		m.SetMusic(contenttest.Base().MenuMusic())
		left, _ := listen(t, m, 3, buffer)
		return left
	}
	if small := hear(300); small.Peak() == 0 || !slices.Equal(small, hear(SampleRate)) {
		t.Error("the theme is silent, or differs between small and large buffers")
	}
}

func TestOneThemeFadesIntoTheNextAndThenToSilence(t *testing.T) {
	m := asShipped()
	m.SetMusic(drone(-1))
	listenForPeak(t, m, 4)
	full := listenForPeak(t, m, 1)
	m.SetMusic(drone(1))
	listenForPeak(t, m, 1)
	if old, next := listen(t, m, 0.5, 1024); min(old.Peak(), next.Peak()) < full/3 || max(old.Peak(), next.Peak()) > 0.9*full {
		t.Errorf("halfway the old is at %v and the next at %v, of %v", old.Peak(), next.Peak(), full)
	}
	listenForPeak(t, m, 2)
	if old, next := listen(t, m, 1, 1024); old.Peak() > 1e-6 || next.Peak() < 0.9*full {
		t.Errorf("afterward the old is at %v and the next at %v, of %v", old.Peak(), next.Peak(), full)
	}
	m.SetMusic(nil)
	if fading, after := listenForPeak(t, m, 3), listenForPeak(t, m, 1); fading == 0 || after != 0 {
		t.Errorf("fading %v, after %v", fading, after)
	}
}

func TestAskingAgainForAThemeDoesNotRestartIt(t *testing.T) {
	once, twice, music := asShipped(), asShipped(), drone(0)
	for _, m := range []*Mixer{once, twice} {
		m.SetMusic(music)
		listenForPeak(t, m, 1)
	}
	twice.SetMusic(music)
	if got, want := listenForPeak(t, twice, 1), listenForPeak(t, once, 1); got != want {
		t.Errorf("peak %v, want %v", got, want)
	}
}

func TestAPlaybackIsItsClipAfterItsDelayWhateverTheBuffer(t *testing.T) {
	ramp := &sound{clip: func() synth.Clip { return synth.Clip{1, 2, 3, 4, 0} }}
	for detune, want := range map[float64][]float32{0: {0, 0, 1, 2, 3, 4, 0, 0}, 0.5: {0, 0, 2, 3.5, 0, 0, 0, 0}} {
		for buffer := 1; buffer <= len(want); buffer++ {
			playing, out := []playback{{sound: ramp, gain: stereo{1, 0}, detune: detune, at: -2}}, make([]stereo, len(want))
			for part := range slices.Chunk(out, buffer) {
				playing = playAll(playing, part)
			}
			if len(playing) > 0 || !slices.EqualFunc(out, want, func(got stereo, left float32) bool { return got == stereo{left, 0} }) {
				t.Errorf("detuned by %v in buffers of %d: %v, and %d still play", detune, buffer, out, len(playing))
			}
		}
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

func TestDangerChangesTheTracksAndCutsAPauseShort(t *testing.T) {
	music := drone(-1)
	music.Pause, music.Tracks[0].When = 60, content.InCalm
	music.Tracks = append(music.Tracks, content.Track{Instrument: content.Drum, When: content.InDanger, Gain: 1, Pan: 1, Notes: []string{"d2"}})
	m := asShipped()
	m.SetMusic(music)
	if calm, drum := listen(t, m, 4, 1024); calm.Peak() < 0.01 || drum.Peak() > 1e-6 {
		t.Errorf("in calm the tracks are at %v and %v", calm.Peak(), drum.Peak())
	}
	m.SetDanger(true)
	if calm, drum := listen(t, m, 0.5, 1024); calm.Peak() > 1e-6 || drum.Peak() < 0.05 {
		t.Errorf("in danger the tracks are at %v and %v", calm.Peak(), drum.Peak())
	}
}

func TestEveryLandHomeAndBossHasItsOwnThemeWhichChangesWithDanger(t *testing.T) {
	defs := contenttest.Base()
	themes := map[string]*content.Music{"home": defs.HomeMusic(), "a raid": defs.RaidMusic()}
	for _, id := range defs.Biomes() {
		themes[string(id)] = defs.BiomeMusic(defs.BiomeNamed(id))
	}
	for _, id := range defs.Creatures() {
		if kind := defs.Creature(id); kind.Boss != nil {
			themes[string(id)] = defs.FightMusic(kind)
		}
	}
	taken := map[*content.Music]bool{nil: true}
	for name, music := range themes {
		if taken[music] || !slices.ContainsFunc(music.Tracks, func(track content.Track) bool { return track.When == content.InDanger }) {
			t.Errorf("%s has no theme of its own, or no track for danger", name)
		}
		taken[music] = true
	}
}

func TestEveryThemeIsAsLoudAsIsMeant(t *testing.T) {
	for _, music := range contenttest.Base().Themes() {
		t.Run(music.Lineage()[0], func(t *testing.T) {
			t.Parallel()
			m := asShipped()
			m.requested.score = scoreOf(music) // SetMusic would also make the notes that are not reached
			listenForPeak(t, m, 4)
			calm := soundtest.Loudness(listen(t, m, 8, 1024))
			m.SetDanger(true)
			danger := soundtest.Loudness(listen(t, m, 6, 1024))
			if t.Logf("%.1f LUFS, and in danger %.1f", calm, danger); min(calm, danger) < -24 || max(calm, danger) > -16 {
				t.Error("it is too loud or too quiet")
			}
		})
	}
}
