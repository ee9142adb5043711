package clock

import (
	"testing"
)

func TestTheNextDawnIsNeverInThePast(t *testing.T) {
	night := WorldTime(0).Next(23)
	if dawn := night.Next(Dawn); !night.Night() || dawn.Night() || dawn-night != 7*Day/24 {
		t.Errorf("from %v to %v", night, dawn)
	}
}
