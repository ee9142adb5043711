package main

import (
	"image"
	"image/color"
	"syscall"
	"testing"
	"time"
)

// BenchmarkLaunch times the real program from its start to the title screen, and from its Continue
// to the first picture of a world. The world is the benchmark's island, with its bases of 2,000 pieces.
func BenchmarkLaunch(b *testing.B) {
	d := newDesktop(b)
	shows := func(area image.Rectangle, matches func(color.RGBA) bool) func() bool {
		return func() bool { return count(d.screen(), area, matches) > area.Dx()*area.Dy()/2 }
	}
	anything := shows(image.Rect(0, 600, 100, 700), func(c color.RGBA) bool { return c.G > 0 })
	healthBar := shows(image.Rect(60, 662, 100, 672), func(c color.RGBA) bool { return c.R > 150 && c.G < 110 })
	d.start("bench", "--island", "--players", "40", "--creatures", "2000", "--seconds", "1", "--keep", d.data).exits(0)
	first := d.start("play", "--world", "bench", "--character", "c")
	first.awaitRunning("the world was drawn", healthBar)
	first.stopsOn(syscall.SIGTERM)

	var toTitle, toWorld time.Duration
	for b.Loop() {
		d.await("an empty desktop", func() bool { return !anything() })
		began, game := time.Now(), d.start()
		game.awaitRunning("the title was drawn", anything)
		toTitle += time.Since(began)
		d.xdotool(focusGame)
		began = time.Now()
		d.xdotool("key Return")
		game.awaitRunning("the world was drawn", healthBar)
		toWorld += time.Since(began)
		game.stopsOn(syscall.SIGTERM)
	}
	b.ReportMetric(toTitle.Seconds()/float64(b.N), "s-to-title")
	b.ReportMetric(toWorld.Seconds()/float64(b.N), "s-to-world")
}
