package sound

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"sync"
	"testing"

	"hearthbond/assets/sound/internal/synth"
	"hearthbond/assets/sound/soundtest"
	"hearthbond/config"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/physics"
)

var (
	here = physics.Vec{}
	deny = cue.Cue{Kind: cue.Deny}
)

// asShipped returns a mixer at the default volumes.
func asShipped() *Mixer {
	m := NewMixer()
	m.SetVolumes(Volumes(config.Defaults().Player.Volume))
	return m
}

// listen reads the stream as a device would, in buffers of the given size.
func listen(t *testing.T, m *Mixer, seconds float64, buffer int) (left, right synth.Clip) {
	t.Helper()
	stream := make([]byte, int(seconds*SampleRate)*frameBytes)
	for part := range slices.Chunk(stream, buffer*frameBytes) {
		if _, err := io.ReadFull(m, part); err != nil {
			t.Fatal(err)
		}
	}
	left, right = make(synth.Clip, 0, len(stream)/frameBytes), make(synth.Clip, 0, len(stream)/frameBytes)
	for frame := range slices.Chunk(stream, frameBytes) {
		left = append(left, math.Float32frombits(binary.LittleEndian.Uint32(frame)))
		right = append(right, math.Float32frombits(binary.LittleEndian.Uint32(frame[sampleBytes:])))
	}
	return left, right
}

// listenForPeak plays on, and returns the largest sample.
func listenForPeak(t *testing.T, m *Mixer, seconds float64) float64 {
	t.Helper()
	left, right := listen(t, m, seconds, 1024)
	return max(left.Peak(), right.Peak())
}

func TestASoundIsLouderInTheNearerEar(t *testing.T) {
	for _, x := range []float64{-10, 0, 10} {
		m := asShipped()
		m.Cue(deny, physics.V(x, 2))
		left, right := listen(t, m, 0.2, 1024)
		balance := math.Round(math.Log2(right.Peak() / left.Peak()))
		if got, want := max(-1, min(balance, 1)), x/10; got != want {
			t.Errorf("at x = %v: left %v, right %v", x, left.Peak(), right.Peak())
		}
	}
}

func TestASoundFadesToNothingWithDistance(t *testing.T) {
	last := math.Inf(1)
	for _, y := range []float64{0, 5, 15, 30, midRange} {
		m := asShipped()
		m.Cue(deny, physics.V(0, y))
		now := listenForPeak(t, m, 0.2)
		if now >= last {
			t.Errorf("at %v m it is %v, and nearer it was %v", y, now, last)
		}
		last = now
	}
	if last != 0 {
		t.Errorf("out of range it is %v", last)
	}
}

func TestEachVolumeSilencesOnlyItsOwnSounds(t *testing.T) {
	sources := map[string]func(*Mixer){
		"effects":  func(m *Mixer) { m.Click() },
		"ambience": func(m *Mixer) { m.SetLoop(DoorHum, 1, here) },
		"music":    func(m *Mixer) { m.SetMusic(contenttest.Base().MenuMusic()) },
	}
	for muted, volumes := range map[string]Volumes{
		"master": {0, 1, 1, 1}, "effects": {1, 0, 1, 1}, "ambience": {1, 1, 0, 1}, "music": {1, 1, 1, 0},
	} {
		for source, play := range sources {
			m := asShipped()
			m.SetVolumes(volumes)
			play(m)
			if silent := listenForPeak(t, m, 1) == 0; silent != (muted == source || muted == "master") {
				t.Errorf("with %s muted, %s silent = %v", muted, source, silent)
			}
		}
	}
}

func TestALoopGlidesInHoldsAndGlidesOut(t *testing.T) {
	m := asShipped()
	m.SetLoop(DoorHum, 1, here)
	start := listenForPeak(t, m, 0.01)
	listenForPeak(t, m, 5)
	held := listenForPeak(t, m, 1)
	m.SetLoop(DoorHum, 0, here)
	fading := listenForPeak(t, m, 3)
	if end := listenForPeak(t, m, 0.1); start > held/10 || fading < held/4 || end != 0 {
		t.Errorf("start %v, held %v, fading %v, end %v", start, held, fading, end)
	}
}

func TestFiftySoundsAtOnceAtFullVolumeAreNotClipped(t *testing.T) {
	m := NewMixer()
	m.SetMusic(contenttest.Base().RaidMusic())
	for _, kind := range cueKinds(t) {
		m.Cue(cue.Cue{Kind: kind}, here)
	}
	left, _ := listen(t, m, 0.01, 1024)
	if playing := len(m.effects.playing); playing < 50 {
		t.Fatalf("%d sounds play", playing)
	}
	rest, _ := listen(t, m, 2, 1024)
	left = append(left, rest...)
	flat := 0
	for i := 2; i < len(left); i++ {
		if min(left[i-2], left[i-1], left[i]) > ceiling-1e-6 || max(left[i-2], left[i-1], left[i]) < 1e-6-ceiling {
			flat++
		}
	}
	if left.Peak() > ceiling+1e-6 || left.Peak() < 0.9*ceiling || flat > 0 {
		t.Errorf("the peak is %v, and the wave is flat on the ceiling in %d places", left.Peak(), flat)
	}
}

// roughest returns the most by which a sample strays from the curve of those before it. A click strays far, and low tones hardly at all.
func roughest(c synth.Clip) (most float64) {
	for i := 3; i < len(c); i++ {
		most = max(most, math.Abs(float64(c[i]-3*c[i-1]+3*c[i-2]-c[i-3])))
	}
	return most
}

func TestTheLimiterTurnsAWaveDownAndDoesNotBendIt(t *testing.T) {
	var frames []stereo
	for _, s := range synth.Tone(0.5, synth.Curve{110}).Fade(0.01, 0.2) {
		frames = append(frames, stereo{5 * s, 0})
	}
	new(limiter).apply(frames)
	var left synth.Clip
	for _, f := range frames {
		left = append(left, f.left)
	}
	if left.Peak() > ceiling+1e-6 || roughest(left) > 0.005 {
		t.Errorf("the peak is %v, and the wave breaks by %v", left.Peak(), roughest(left))
	}
}

func TestNoChangeOfMusicLoopOrVolumeClicks(t *testing.T) {
	m, chord := asShipped(), []content.Track{{Instrument: content.Choir, Gain: 1, Notes: []string{"d3"}}, {Instrument: content.Choir, When: content.InDanger, Gain: 1, Notes: []string{"a3"}}}
	var heard synth.Clip
	for i := range 24 {
		m.SetMusic(&content.Music{Beat: 0.25, Tracks: chord})
		m.SetDanger(i%3 == 0)
		m.SetLoop(DoorHum, float64(i%2), physics.V(float64(i%5), 0))
		m.SetVolumes(Volumes{1 - float64(i%4)/4, 1, 0.7, 0.5})
		left, _ := listen(t, m, []float64{2, 0.1, 0.1, 0.1}[i%4], 1024)
		heard = append(heard, left...)
	}
	if heard.Peak() < 0.1 || roughest(heard) > 0.002 {
		t.Errorf("the peak is %v, and the wave breaks by %v", heard.Peak(), roughest(heard))
	}
}

func TestLoopsLieUnderTheMusicAndAWarningStandsOverIt(t *testing.T) {
	for loop := range loopCount {
		m := asShipped()
		m.SetLoop(loop, 1, here)
		if level := soundtest.Loudness(listen(t, m, 6, 1024)); level < -42 || level > -23 {
			t.Errorf("loop %d is at %.1f LUFS", loop, level)
		}
	}
	fight, warning := asShipped(), asShipped()
	fight.SetMusic(contenttest.Base().RaidMusic())
	listenForPeak(t, fight, 4)
	warning.Cue(cue.Cue{Kind: cue.Warning}, physics.V(0, 3))
	if music, over := soundtest.Loudness(listen(t, fight, 4, 1024)), soundtest.Loudness(listen(t, warning, 0.8, 1024)); over < music+3 {
		t.Errorf("the music is at %.1f LUFS, and the warning at %.1f", music, over)
	}
}

func TestAHerdCallsNoMoreThanNowAndThenUnlessOneIsNear(t *testing.T) {
	m, howl := asShipped(), contenttest.Base().Creature("Wolf").Voice
	for range 40 {
		m.Call(howl, physics.V(30, 0))
		listenForPeak(t, m, 0.2)
	}
	if m.effects.started != 2 {
		t.Errorf("in eight seconds it called %d times", m.effects.started)
	}
	m.Call(howl, here)
	if listenForPeak(t, m, 0.1); m.effects.started != 3 {
		t.Error("the one at the listener's side is not heard")
	}
}

func TestCopiesThatStartTogetherSoundAsTheNearest(t *testing.T) {
	one, many := asShipped(), asShipped()
	one.Cue(deny, here)
	for y := range 1000 {
		many.Cue(deny, physics.V(0, float64((y+5)%20)))
	}
	if got, want := listenForPeak(t, many, 0.2), listenForPeak(t, one, 0.2); got != want {
		t.Errorf("many peak at %v, one at %v", got, want)
	}
}

func TestInvalidArgumentsAreSilent(t *testing.T) {
	m := asShipped()
	m.Cue(cue.Cue{Kind: "unheard of"}, here)
	m.Call(nil, here)
	m.Cue(deny, physics.V(math.NaN(), math.Inf(1)))
	m.SetLoop(200, 1, here)
	m.SetLoop(Wind, math.NaN(), here)
	m.SetVolumes(Volumes{1, 7, 1, math.NaN()})
	if peak := listenForPeak(t, m, 0.1); peak != 0 {
		t.Errorf("peak %v", peak)
	}
}

func TestReadGivesWholeFrames(t *testing.T) {
	m := asShipped()
	if n, err := m.Read(make([]byte, 2*frameBytes+3)); n != 2*frameBytes || err != nil {
		t.Errorf("read %d bytes, %v", n, err)
	}
	if _, err := m.Read(make([]byte, 3)); !errors.Is(err, io.ErrShortBuffer) {
		t.Errorf("with no room for a frame: %v", err)
	}
}

func TestTheGameMayPlayWhileTheDeviceReads(t *testing.T) {
	m := asShipped()
	var game sync.WaitGroup
	game.Go(Prepare)
	game.Go(func() {
		for range 200 {
			m.Footstep(content.OnPlanks)
			m.SetLoop(Fire, 1, here)
		}
	})
	listenForPeak(t, m, 0.5)
	game.Wait()
	if listenForPeak(t, m, 0.5) == 0 {
		t.Error("nothing was heard")
	}
}
