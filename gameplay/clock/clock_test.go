package clock

import (
	"testing"
	"time"
)

func TestACountdownShowsTheNearestSecondAndZeroOnlyAtTheEnd(t *testing.T) {
	for left, want := range map[time.Duration]string{0: "0:00", time.Millisecond: "0:01", 59600 * time.Millisecond: "1:00", 900100 * time.Millisecond: "15:00"} {
		if got := Countdown(left); got != want {
			t.Errorf("%v: %q, want %q", left, got, want)
		}
	}
}

func TestALongCountdownShowsHoursAndDays(t *testing.T) {
	for left, want := range map[time.Duration]string{
		time.Hour - time.Second: "59:59", time.Hour - time.Millisecond: "1h 00m", 125 * time.Minute: "2h 05m",
		24*time.Hour - time.Second: "23h 59m", 24 * time.Hour: "1d 0h", 365*24*time.Hour - 5*time.Second: "364d 23h",
	} {
		if got := Countdown(left); got != want {
			t.Errorf("%v: %q, want %q", left, got, want)
		}
	}
}

func TestTheNextDawnIsNeverInThePast(t *testing.T) {
	night := WorldTime(0).Next(23)
	if dawn := night.Next(Dawn); !night.Night() || dawn.Night() || dawn-night != 7*Day/24 {
		t.Errorf("from %v to %v", night, dawn)
	}
}
