package window

import (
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
