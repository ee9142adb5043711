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
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/physics"
)

var (
	here = physics.Vec{}
	deny = cue.Cue{Kind: cue.Deny}
)

// listen reads the stream as a device would, in buffers of the given size.
func listen(t *testing.T, m *Mixer, seconds float64, buffer int) (left, right synth.Clip) {
	t.Helper()
	stream := make([]byte, int(seconds*SampleRate)*frameBytes)
	for part := range slices.Chunk(stream, buffer*frameBytes) {
		if _, err := io.ReadFull(m, part); err != nil {
			t.Fatal(err)
		}
	}
	for frame := range slices.Chunk(stream, frameBytes) {
		left = append(left, math.Float32frombits(binary.LittleEndian.Uint32(frame)))
		right = append(right, math.Float32frombits(binary.LittleEndian.Uint32(frame[sampleBytes:])))
	}
	return left, right
}

func loudness(t *testing.T, m *Mixer, seconds float64) float64 {
	t.Helper()
	left, right := listen(t, m, seconds, 1024)
	return max(left.Peak(), right.Peak())
}

func TestASoundIsLouderInTheNearerEar(t *testing.T) {
	for _, x := range []float64{-10, 0, 10} {
		m := NewMixer()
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
		m := NewMixer()
		m.Cue(deny, physics.V(0, y))
		now := loudness(t, m, 0.2)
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
			m := NewMixer()
			m.SetVolumes(volumes)
			play(m)
			if silent := loudness(t, m, 1) == 0; silent != (muted == source || muted == "master") {
				t.Errorf("with %s muted, %s silent = %v", muted, source, silent)
			}
		}
	}
}

func TestALoopGlidesInHoldsAndGlidesOut(t *testing.T) {
	m := NewMixer()
	m.SetLoop(DoorHum, 1, here)
	start := loudness(t, m, 0.01)
	loudness(t, m, 5)
	held := loudness(t, m, 1)
	m.SetLoop(DoorHum, 0, here)
	fading := loudness(t, m, 3)
	if end := loudness(t, m, 0.1); start > held/10 || fading < held/4 || end != 0 {
		t.Errorf("start %v, held %v, fading %v, end %v", start, held, fading, end)
	}
}

func TestManyLoudSoundsStayUnderTheCeiling(t *testing.T) {
	m := NewMixer()
	for kind := range cues {
		m.Cue(cue.Cue{Kind: kind}, here)
	}
	if peak := loudness(t, m, 1); math.Abs(peak-ceiling) > 1e-3 {
		t.Errorf("peak %v, want %v", peak, ceiling)
	}
}

func TestCopiesThatStartTogetherSoundAsTheNearest(t *testing.T) {
	one, many := NewMixer(), NewMixer()
	one.Cue(deny, here)
	for y := range 1000 {
		many.Cue(deny, physics.V(0, float64((y+5)%20)))
	}
	if got, want := loudness(t, many, 0.2), loudness(t, one, 0.2); got != want {
		t.Errorf("many peak at %v, one at %v", got, want)
	}
}

func TestInvalidArgumentsAreSilent(t *testing.T) {
	m := NewMixer()
	m.Cue(cue.Cue{Kind: "unheard of"}, here)
	m.Call(nil, here)
	m.Cue(deny, physics.V(math.NaN(), math.Inf(1)))
	m.SetLoop(200, 1, here)
	m.SetLoop(Wind, math.NaN(), here)
	m.SetVolumes(Volumes{1, 7, 1, math.NaN()})
	if peak := loudness(t, m, 0.1); peak != 0 {
		t.Errorf("peak %v", peak)
	}
}

func TestReadGivesWholeFrames(t *testing.T) {
	m := NewMixer()
	if n, err := m.Read(make([]byte, 2*frameBytes+3)); n != 2*frameBytes || err != nil {
		t.Errorf("read %d bytes, %v", n, err)
	}
	if _, err := m.Read(make([]byte, 3)); !errors.Is(err, io.ErrShortBuffer) {
		t.Errorf("with no room for a frame: %v", err)
	}
}

func TestTheGameMayPlayWhileTheDeviceReads(t *testing.T) {
	m := NewMixer()
	var game sync.WaitGroup
	game.Go(Prepare)
	game.Go(func() {
		for range 200 {
			m.Footstep(content.OnPlanks)
			m.SetLoop(Fire, 1, here)
		}
	})
	loudness(t, m, 0.5)
	game.Wait()
	if loudness(t, m, 0.5) == 0 {
		t.Error("nothing was heard")
	}
}
