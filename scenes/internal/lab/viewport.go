package lab

import (
	"math"

	"hearthbond/gameplay/placementcase"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes/internal/ui"
)

const (
	// zoomStep is how much closer one notch of the wheel looks.
	zoomStep = 1.2
	// The limits of the zoom, as the metres from the picture's middle to its top.
	closest, farthest = 1.5, placementcase.WidestRadius + 2
)

// viewport is the part of a case that the picture shows.
type viewport struct {
	centre physics.Vec
	reach  float64 // from the middle of the picture to its top, in metres
}

// fit shows the whole search.
func (v *viewport) fit(s *placementcase.Case) {
	const least, margin = 4, 0.5
	v.centre, v.reach = s.Caster.At, max(s.Rules.SearchRadius, least)+margin
}

// zoom looks closer by some steps, and keeps one place where it is in the picture.
func (v *viewport) zoom(steps float64, fixed physics.Vec) {
	reach := min(max(v.reach/math.Pow(zoomStep, steps), closest), farthest)
	v.centre, v.reach = fixed.Lerp(v.centre, reach/v.reach), reach
}

// metresPerPoint returns the scale of the picture in r.
func (v *viewport) metresPerPoint(r ui.Rect) float64 { return v.reach / (r.H / 2) }

// ground returns the place that the picture in r shows at a point.
func (v *viewport) ground(r ui.Rect, point physics.Vec) physics.Vec {
	return v.centre.Add(point.Sub(r.Centre()).Scale(v.metresPerPoint(r)))
}

// follow moves the picture in r as little as it takes to show a place.
func (v *viewport) follow(r ui.Rect, at physics.Vec) {
	half := physics.V(r.W/2, r.H/2).Scale(0.9 * v.metresPerPoint(r))
	v.centre = physics.Rect{Min: at.Sub(half), Max: at.Add(half)}.Clamp(v.centre)
}

// camera returns the camera of a picture that covers the canvas, and is framed in r.
func (v *viewport) camera(c *ui.Canvas, r ui.Rect) render.Camera {
	return render.Camera{Centre: v.ground(r, c.Bounds().Centre()), PixelsPerMetre: c.Scale() / v.metresPerPoint(r)}
}
