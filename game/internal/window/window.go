// Package window runs Ebitengine's loop: in a window for a player, or unseen
// for pictures. A process may run it once, on its main goroutine.
package window

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/time/rate"

	"hearthbond/config"
)

// Content is what a window shows.
type Content interface {
	// Update returns ebiten.Termination to close the window.
	Update() error
	// Draw must cover dst, which is not cleared: a software renderer would pay for that.
	Draw(dst *ebiten.Image)
}

// The least size that the window can be dragged to.
const minWidth, minHeight = 640, 360

// FirstSize returns the size for a window that the player has never sized.
func FirstSize() image.Point { return firstSize(monitorSize()) }

// monitorSize is in device-independent pixels, and zero if it is not known.
func monitorSize() (size image.Point) {
	if monitor := ebiten.Monitor(); monitor != nil {
		size.X, size.Y = monitor.Size()
	}
	return size
}

// Show runs a window until it is closed or ctx ends, and follows changes in
// the video settings meanwhile. It returns the size that the window last had
// when it was neither maximised nor filling the screen.
func Show(ctx context.Context, content Content, video func() config.Video) (image.Point, error) {
	w := &window{ctx: ctx, content: content, video: video}
	ebiten.SetWindowTitle("Hearthbond")
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(minWidth, minHeight, -1, -1)
	ebiten.SetScreenClearedEveryFrame(false)
	w.applyVideo(video())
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
	ctx     context.Context
	content Content
	video   func() config.Video
	applied config.Video
	frames  *rate.Limiter
	// outside is the present size, and size the last that was the player's own choice.
	outside, size image.Point
	opened        bool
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
	return w.content.Update()
}

// applyVideo applies only what has changed, so that it never undoes the player's own resizing.
func (w *window) applyVideo(video config.Video) {
	if video.Width != w.applied.Width || video.Height != w.applied.Height {
		w.size = image.Pt(video.Width, video.Height)
		fitted, maximised := fit(w.size, monitorSize())
		if ebiten.SetWindowSize(fitted.X, fitted.Y); maximised {
			ebiten.MaximizeWindow()
		}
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

func (w *window) Draw(dst *ebiten.Image) {
	_ = w.frames.Wait(w.ctx) // it fails only once ctx has ended, which the next Update sees
	w.content.Draw(dst)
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
