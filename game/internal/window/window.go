// Package window runs Ebitengine's loop: in a window for a player, or unseen
// for pictures. A process may run it once, on its main goroutine.
package window

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/time/rate"

	"hearthbond/config"
	"hearthbond/render"
)

// Content is what a window shows. The updates before a frame have that frame's moment, in seconds.
type Content interface {
	// Update returns ebiten.Termination to close the window.
	Update(seconds float64) error
	// Draw must cover dst, which is not cleared, and keep to what [render.Screen.Draw] allows.
	Draw(dst *ebiten.Image, seconds float64)
	// Rest returns how many seconds a picture may stay, or zero if every frame counts.
	Rest() float64
	// StepDown says that most frames come too late.
	StepDown()
}

// The least size that the window can be dragged to.
const minWidth, minHeight = 640, 360

// Show runs a window until it is closed or ctx ends, and follows changes in
// the video settings meanwhile. It returns the size that the window last had
// when it was neither maximised nor filling the screen. Unless the player has ever sized
// one, the window takes its size from the monitor.
func Show(ctx context.Context, content Content, video func() config.Video, everSized bool) (image.Point, error) {
	w := &window{ctx: ctx, content: content, video: video, began: time.Now()}
	ebiten.SetWindowTitle("Hearthbond")
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(minWidth, minHeight, -1, -1)
	ebiten.SetScreenClearedEveryFrame(false)
	w.applyVideo(video())
	w.fitMonitor(everSized)
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Hearthbond", X11InstanceName: "hearthbond"})
	if err != nil && !w.opened {
		err = noDisplay(err)
	}
	return w.size, err
}

// ErrNoDisplay is the failure of a window that never opened.
var ErrNoDisplay = errors.New("there is no display to open a window on")

func noDisplay(cause error) error {
	return fmt.Errorf("%w (%w). Run this on a desktop with OpenGL "+
		"(on Debian or Ubuntu, the package libgl1), or under xvfb-run; `hearthbond serve` needs no display", ErrNoDisplay, cause)
}

type window struct {
	render.Screen
	ctx     context.Context
	content Content
	video   func() config.Video
	applied config.Video
	frames  *rate.Limiter
	// outside is the present size, and size the last that was the player's own choice.
	outside, size image.Point
	opened        bool

	began    time.Time
	clock    frameClock
	slowness slowness
	// inFrame is set from the first call of a frame to its last, and painted if the last frame was drawn in full.
	inFrame, painted bool
	// restedOn is the picture that was drawn at rest, at the moment restedAt. A new size brings a new picture.
	restedOn *ebiten.Image
	restedAt float64
}

func (w *window) Update() error {
	if w.ctx.Err() != nil {
		return ebiten.Termination
	}
	if !w.opened {
		w.opened = true
		go func() { ebiten.SetWindowIcon(icons()) }() // cutting them from the atlas would hold up the first frame
	}
	// Each of these questions is a trip to the main thread, so they are asked only after a change.
	if w.outside != w.size && !ebiten.IsFullscreen() && !ebiten.IsWindowMaximized() && !ebiten.IsWindowMinimized() {
		w.size = w.outside
	}
	w.applyVideo(w.video())
	return w.content.Update(w.frameSeconds())
}

// frameSeconds returns the moment of this frame. Its first call waits for the cap, and times the frame before.
func (w *window) frameSeconds() float64 {
	const longestFrame = 0.05 // seconds of updates, past which no picture is waited for: time goes on though none is drawn
	if wall := time.Since(w.began).Seconds(); w.inFrame && wall-w.clock.wall > longestFrame {
		w.clock.tick(wall)
	}
	if !w.inFrame {
		if w.painted && w.slowness.add(time.Since(w.began).Seconds()-w.clock.wall) {
			w.content.StepDown()
		}
		_ = w.frames.Wait(w.ctx) // it fails only once ctx has ended, which the next Update sees
		w.inFrame = true
		w.clock.tick(time.Since(w.began).Seconds())
	}
	return w.clock.seconds
}

// fitMonitor must come before the loop, in which maximising waits for ever on a desktop that does not do it.
func (w *window) fitMonitor(everSized bool) {
	var monitor image.Point
	// With no X display the question would fail the loop, which may have another way to draw.
	if runtime.GOOS != "linux" || os.Getenv("DISPLAY") != "" {
		if m := ebiten.Monitor(); m != nil {
			monitor.X, monitor.Y = m.Size()
		}
	}
	if !everSized {
		w.size = firstSize(monitor)
	}
	fitted, maximised := fit(w.size, monitor)
	if ebiten.SetWindowSize(fitted.X, fitted.Y); maximised && !w.applied.Fullscreen {
		ebiten.MaximizeWindow()
	}
}

// applyVideo applies only what has changed, so that it never undoes the player's own resizing.
func (w *window) applyVideo(video config.Video) {
	if video.Width != w.applied.Width || video.Height != w.applied.Height {
		w.size = image.Pt(video.Width, video.Height)
		ebiten.SetWindowSize(video.Width, video.Height)
	}
	if video.Fullscreen != w.applied.Fullscreen {
		ebiten.SetFullscreen(video.Fullscreen)
	}
	if video.Vsync != w.applied.Vsync || !w.opened {
		ebiten.SetVsyncEnabled(video.Vsync)
	}
	if video.FrameCap != w.applied.FrameCap || !w.opened {
		w.frames = frameLimiter(video.FrameCap)
	}
	w.applied = video
}

// frameLimiter keeps to a cap, unless that is zero or so low that the menu could not be worked to lift it.
func frameLimiter(most int) *rate.Limiter {
	const lowest = 15
	if most == 0 {
		return rate.NewLimiter(rate.Inf, 1)
	}
	return rate.NewLimiter(rate.Limit(max(most, lowest)), 1)
}

// Draw leaves the picture alone between frames at rest, and Ebitengine then sleeps in place of showing it.
func (w *window) Draw(offscreen *ebiten.Image) {
	seconds, rest := w.frameSeconds(), w.content.Rest()
	paint := func(dst *ebiten.Image) { w.content.Draw(dst, seconds) }
	switch w.inFrame, w.painted = false, rest == 0; {
	case w.painted:
		w.Screen.Draw(offscreen, paint)
		w.restedOn = nil
	case offscreen != w.restedOn || seconds-w.restedAt >= rest:
		w.DrawStill(offscreen, paint)
		w.restedOn, w.restedAt = offscreen, seconds
	}
}

// LayoutF asks for one pixel to each of the display's own, so that a dense screen is sharp.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	w.outside = image.Pt(int(math.Round(width)), int(math.Round(height)))
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	return max(1, math.Ceil(width*scale)), max(1, math.Ceil(height*scale))
}

// Layout completes ebiten.Game. LayoutF is called in its place.
func (w *window) Layout(width, height int) (int, int) { return width, height }
