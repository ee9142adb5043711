package overlay

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render"
)

// Preview draws a case with the game's renderer, and its diagram on top. The
// zero value is ready.
type Preview struct {
	Diagram
	renderer *render.Renderer
	view     *view.View
	outcome  placementcase.Outcome
	home     entity.ID
}

// Set sets what is drawn from now on.
func (p *Preview) Set(s *placementcase.Case, o placementcase.Outcome) {
	p.view, p.outcome, p.home = s.View(o.Ends), o, s.Home
}

// Render covers dst with the picture.
func (p *Preview) Render(dst *ebiten.Image, camera render.Camera, seconds float64) {
	if p.renderer == nil {
		p.renderer = render.New()
	}
	p.renderer.World(dst, render.Frame{View: p.view, Camera: camera, Seconds: seconds})
	p.Draw(p.view.Content, dst, camera, &p.outcome)
}

// FitCamera returns the camera that shows a search radius round a place, with a
// margin, in a square of so many pixels.
func FitCamera(at physics.Vec, radius, pixels float64) render.Camera {
	const least, margin = 3, 0.9
	return render.Camera{Centre: at, PixelsPerMetre: pixels / 2 / (max(radius, least) + margin)}
}
