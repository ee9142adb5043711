package window

import (
	"math"
	"math/rand/v2"
	"testing"

	"golang.org/x/time/rate"
)

func TestAFrameCapIsNeverTooLowToUndo(t *testing.T) {
	for most, want := range map[int]rate.Limit{0: rate.Inf, 1: 15, 60: 60} {
		if got := frameLimiter(most).Limit(); got != want {
			t.Errorf("a cap of %d allows %v frames a second, want %v", most, got, want)
		}
	}
}

func TestFramesThatBeginUnevenlyGetEvenMoments(t *testing.T) {
	const late = 0.002 // seconds, at most
	var (
		clock   frameClock
		display float64
	)
	rng := rand.New(rand.NewPCG(1, 2))
	for _, hertz := range []float64{60, 144, 120, 60} {
		for frame := range 600 {
			display += 1 / hertz
			before := clock.seconds
			now := clock.tick(display + late*rng.Float64())
			if step := (now - before) * hertz; frame > 100 && (math.Abs(step-1) > 0.03 || math.Abs(now-display) > late) {
				t.Fatalf("at %v Hz, frame %d is %.2f periods after the last, and %.4f s from its time", hertz, frame, step, now-display)
			}
		}
	}
}

func TestTheClockKeepsUpWithAStall(t *testing.T) {
	var clock frameClock
	for _, wall := range []float64{0.01, 0.02, 0.03, 2, 2.01, 2.02} {
		if now := clock.tick(wall); math.Abs(now-wall) > 1e-9 {
			t.Errorf("at %v s the clock says %v", wall, now)
		}
	}
}

func TestOnlyAMachineThatStaysSlowCountsAsSlow(t *testing.T) {
	for name, c := range map[string]struct {
		frames []float64 // in seconds, repeated
		slow   bool
	}{
		"60 frames a second": {[]float64{1.0 / 60}, false},
		"a display of 30 Hz": {[]float64{1.0 / 30}, false},
		"long stalls":        {[]float64{0.016, 0.016, 0.016, 0.016, 0.016, 4, 4}, false},
		"20 frames a second": {[]float64{0.05}, true},
		"2 frames a second":  {[]float64{0.5}, true},
	} {
		var s slowness
		slow := false
		for frame := range 1000 {
			slow = s.add(c.frames[frame%len(c.frames)]) || slow
		}
		if slow != c.slow {
			t.Errorf("%s: slow is %v", name, slow)
		}
	}
}
