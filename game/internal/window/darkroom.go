package window

import (
	"errors"
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Darkroom makes pictures with the real renderer, in a window that is never shown.
type Darkroom struct {
	jobs chan func()
	done chan struct{} // closed when the work has returned
	// broken is closed, after cause is set, if the loop cannot run.
	broken chan struct{}
	cause  error
	next   func()
}

// WithDarkroom runs work on another goroutine, and returns when it has. The
// display is opened at the first picture, so work that takes none needs none.
func WithDarkroom(work func(*Darkroom)) {
	d := &Darkroom{jobs: make(chan func()), done: make(chan struct{}), broken: make(chan struct{})}
	go func() {
		defer close(d.done)
		work(d)
	}()
	select {
	case <-d.done:
		return
	case d.next = <-d.jobs:
	}
	ebiten.SetWindowVisible(false)
	ebiten.SetWindowSize(leastWidth, leastHeight)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	d.cause = errors.New("the window for pictures was closed")
	if err := ebiten.RunGame((*darkLoop)(d)); err != nil {
		d.cause = noDisplay(err)
	}
	close(d.broken)
	<-d.done
}

// Develop calls paint inside the game loop, and returns what it painted.
func (d *Darkroom) Develop(size image.Point, paint func(dst *ebiten.Image) error) (image.Image, error) {
	picture, painted := image.NewRGBA(image.Rectangle{Max: size}), make(chan error, 1)
	job := func() {
		plate := ebiten.NewImage(size.X, size.Y)
		defer plate.Deallocate()
		err := paint(plate)
		plate.ReadPixels(picture.Pix)
		painted <- err
	}
	for jobs := d.jobs; ; jobs = nil {
		select {
		case jobs <- job:
		case err := <-painted:
			return picture, err
		case <-d.broken:
			return nil, d.cause
		}
	}
}

// darkLoop is a Darkroom as an ebiten.Game. It does one job a frame, and waits in between.
type darkLoop Darkroom

func (d *darkLoop) Update() error {
	if d.next == nil {
		select {
		case <-d.done:
			return ebiten.Termination
		case d.next = <-d.jobs:
		}
	}
	d.next()
	d.next = nil
	return nil
}

func (*darkLoop) Draw(*ebiten.Image) {}

func (*darkLoop) Layout(int, int) (int, int) { return 1, 1 }
