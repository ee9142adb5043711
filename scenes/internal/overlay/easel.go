package overlay

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/core"
	"hearthbond/gameplay/sketch"
	"hearthbond/physics"
	"hearthbond/render"
)

// Easel draws a sketch with the game's renderer, and its diagram on top. The
// zero value is ready.
type Easel struct {
	Diagram
	renderer *render.Renderer
	view     *core.View
	outcome  sketch.Outcome
}

// Show sets what is drawn from now on.
func (e *Easel) Show(s *sketch.Sketch, o sketch.Outcome) { e.view, e.outcome = s.View(o.Ends), o }

// Paint covers dst with the picture.
func (e *Easel) Paint(dst *ebiten.Image, camera render.Camera, seconds float64) {
	if e.renderer == nil {
		e.renderer = render.New()
	}
	e.renderer.World(dst, render.Frame{View: e.view, Camera: camera, Seconds: seconds})
	e.Draw(dst, camera, &e.outcome)
}

// Framing returns the camera that shows a search radius round a place, with a
// margin, in a square of so many pixels.
func Framing(at physics.Vec, radius, pixels float64) render.Camera {
	const least, margin = 3, 0.9
	return render.Camera{Centre: at, PixelsPerMetre: pixels / 2 / (max(radius, least) + margin)}
}
