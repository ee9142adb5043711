package paint

import "hearthbond/physics"

// Projection maps metres to the pixels of a picture.
type Projection struct {
	// Offset is the pixel at which the world's origin appears.
	Offset physics.Vec
	// Scale is in pixels to the metre.
	Scale float64
	// LowQuality trades smooth edges for speed on a software renderer.
	LowQuality bool
}

// ScreenSpace is the projection of sprites that are placed in pixels.
var ScreenSpace = Projection{Scale: 1}

// Pixel returns where a point of the world appears.
func (pr Projection) Pixel(p physics.Vec) physics.Vec { return p.Scale(pr.Scale).Add(pr.Offset) }

// World returns the point of the world that appears at a pixel.
func (pr Projection) World(pixel physics.Vec) physics.Vec {
	return pixel.Sub(pr.Offset).Scale(1 / pr.Scale)
}
