package core

import (
	"testing"
	"time"

	"hearthbond/physics"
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

func TestEveryPlaceLiesInItsZone(t *testing.T) {
	for _, p := range []physics.Vec{{}, {X: -0.01, Y: 63.99}, {X: -Extent, Y: Extent}, {X: 700, Y: -64}} {
		if !ZoneOf(p).Rect().Contains(p) {
			t.Errorf("%v is not in %v", p, ZoneOf(p).Rect())
		}
	}
}

func TestADiscIsDryUpToTheEdgeOfAWetCell(t *testing.T) {
	var terrain Terrain
	terrain[ZoneOf(physics.V(1, 1))] = new(Ground)
	if !terrain.Dry(physics.V(1.3, 9), 1.3) || terrain.Dry(physics.V(1.29, 9), 1.3) {
		t.Error("the waterline is not at x = 0")
	}
}

func TestPlainText(t *testing.T) {
	for text, want := range map[string]bool{"Ástríðr": true, "Бьёрн": true, "12345678": false, "a\tb": false, "\u202eab": false, "\xff": false} {
		if got := Plain(text, 7); got != want {
			t.Errorf("%q: %v", text, got)
		}
	}
}
