package window

import (
	"errors"
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Offscreen makes pictures with the real renderer, in a window that is never shown.
type Offscreen struct {
	jobs chan func()
	done chan struct{} // closed when the work has returned
	// failed is closed, after cause is set, if the loop cannot run.
	failed chan struct{}
	cause  error
	next   func()
}

// WithOffscreen runs work on another goroutine, and returns when it has. The
// display is opened at the first picture, so work that takes none needs none.
func WithOffscreen(work func(*Offscreen)) {
	o := &Offscreen{jobs: make(chan func()), done: make(chan struct{}), failed: make(chan struct{})}
	go func() {
		defer close(o.done)
		work(o)
	}()
	select {
	case <-o.done:
		return
	case o.next = <-o.jobs:
	}
	ebiten.SetWindowVisible(false)
	ebiten.SetWindowSize(minWidth, minHeight)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	o.cause = errors.New("the window for pictures was closed")
	if err := ebiten.RunGame((*offscreenLoop)(o)); err != nil {
		o.cause = noDisplay(err)
	}
	close(o.failed)
	<-o.done
}

// Capture calls paint inside the game loop, and returns what it painted.
func (o *Offscreen) Capture(size image.Point, paint func(dst *ebiten.Image) error) (image.Image, error) {
	img, painted := image.NewRGBA(image.Rectangle{Max: size}), make(chan error, 1)
	job := func() {
		target := ebiten.NewImage(size.X, size.Y)
		defer target.Deallocate()
		err := paint(target)
		target.ReadPixels(img.Pix)
		painted <- err
	}
	for jobs := o.jobs; ; jobs = nil {
		select {
		case jobs <- job:
		case err := <-painted:
			return img, err
		case <-o.failed:
			return nil, o.cause
		}
	}
}

// offscreenLoop is an Offscreen as an ebiten.Game. It does one job a frame, and waits in between.
type offscreenLoop Offscreen

func (o *offscreenLoop) Update() error {
	if o.next == nil {
		select {
		case <-o.done:
			return ebiten.Termination
		case o.next = <-o.jobs:
		}
	}
	o.next()
	o.next = nil
	return nil
}

func (*offscreenLoop) Draw(*ebiten.Image) {}

func (*offscreenLoop) Layout(int, int) (int, int) { return 1, 1 }
