package game

import (
	"context"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/game/devtools/placement"
	"hearthbond/game/internal/window"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/placementcase"
	"hearthbond/physics"
	"hearthbond/scenes/caseimage"
)

// Results says where a placement check puts its files, and whether it draws
// pictures. Without them it opens no display.
type Results struct {
	Dir      string
	Pictures bool
}

// CheckPlacement is [placement.Check] with the game's renderer.
func (a App) CheckPlacement(seed int64, cases int, to Results) error {
	defer a.ShowProgress("Checking the cases")()
	defs, err := content.Load()
	if err != nil {
		return err
	}
	return a.withOutput(defs, to, func(out placement.Output) error { return placement.Check(defs, seed, cases, out) })
}

// CheckPlace is [placement.CheckPlace] on a saved world, under the settings in
// force. It changes no file of the world.
func (a App) CheckPlace(world string, x, y float64, to Results) error {
	defer a.ShowProgress("Checking the place")()
	installed, err := a.openAndWarn()
	if err != nil {
		return err
	}
	settings, err := a.loadSettings(installed)
	if err != nil {
		return err
	}
	save, err := installed.ReadWorld(world)
	if err != nil {
		return err
	}
	return a.withOutput(installed.content, to, func(out placement.Output) error {
		return placement.CheckPlace(installed.content, save, settings.Rules, physics.V(x, y), out)
	})
}

// Lab opens the window at the placement lab.
func (a App) Lab(ctx context.Context) error {
	return a.inWindow(ctx, windowOptions{lab: true})
}

func (a App) withOutput(defs *content.Registry, to Results, check func(placement.Output) error) (err error) {
	out := placement.Output{Dir: to.Dir, Progress: a.Out}
	window.WithOffscreen(func(offscreen *window.Offscreen) {
		if to.Pictures {
			out.Renderer = &caseRenderer{offscreen: offscreen, renderer: caseimage.New(defs)}
		}
		err = check(out)
	})
	return err
}

// caseRenderer is a [placement.Renderer] that draws as the lab does.
type caseRenderer struct {
	offscreen *window.Offscreen
	renderer  *caseimage.Renderer
}

func (s *caseRenderer) Picture(of *placementcase.Case, o placementcase.Outcome, title string, size image.Point) (image.Image, error) {
	return s.capture(size, func(dst *ebiten.Image) { s.renderer.Case(dst, of, o, title) })
}

func (s *caseRenderer) Legend(size image.Point) (image.Image, error) {
	return s.capture(size, s.renderer.Legend)
}

func (s *caseRenderer) capture(size image.Point, paint func(*ebiten.Image)) (image.Image, error) {
	picture, err := s.offscreen.Capture(size, func(dst *ebiten.Image) error {
		paint(dst)
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("%w\nWith --no-pictures the check needs no display", err)
	}
	return picture, nil
}
