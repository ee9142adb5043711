// Package clock has a type for each of the game's three clocks: ticks, the time
// of day, and the host's real time.
package clock

import (
	"math"
	"time"
)

// TickRate is the number of steps that a world takes in a second.
const TickRate = 30

// TickSeconds is the length of one step.
const TickSeconds = 1.0 / TickRate

// Tick counts a world's steps. It stands still while the world does.
type Tick int64

// Lengths of time, in ticks.
const (
	Second Tick = TickRate
	Minute      = 60 * Second
)

// Seconds returns the ticks as seconds of play.
func (t Tick) Seconds() float64 { return float64(t) / TickRate }

// Duration returns so many ticks as a span of time.
func (t Tick) Duration() time.Duration { return time.Duration(t) * time.Second / TickRate }

// WorldTime is the clock of day and night. It gains one with every tick, and
// sleep skips it ahead. Zero is the first midnight.
type WorldTime int64

// Day is the length of a day and its night.
const Day = WorldTime(30 * Minute)

// The hours at which the night ends and begins.
const (
	Dawn = 6
	Dusk = 21
)

// Hour returns the time of day, from 0 up to 24.
func (t WorldTime) Hour() float64 { return float64(t%Day) * 24 / float64(Day) }

// Night reports whether it is between dusk and dawn.
func (t WorldTime) Night() bool { return t.Hour() >= Dusk || t.Hour() < Dawn }

// Next returns the first moment from t on at which it is the given hour.
func (t WorldTime) Next(hour float64) WorldTime {
	next := t - t%Day + WorldTime(math.Ceil(hour*float64(Day)/24))
	if next < t {
		next += Day
	}
	return next
}

// WallTime is a moment on the host's real clock, in milliseconds since 1970.
// It runs through sleep, pause and a stopped server.
type WallTime int64

// Wall converts a reading of the real clock.
func Wall(t time.Time) WallTime { return WallTime(t.UnixMilli()) }

// Add returns the moment d later.
func (t WallTime) Add(d time.Duration) WallTime { return t + WallTime(d.Milliseconds()) }

// Until returns the time left from t to end, or zero once it has passed.
func (t WallTime) Until(end WallTime) time.Duration {
	return time.Duration(max(end-t, 0)) * time.Millisecond
}
