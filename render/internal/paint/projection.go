package paint

import (
	"image"

	"hearthbond/physics"
)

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

// Area returns the part of the world that appears in some pixels.
func (pr Projection) Area(pixels image.Rectangle) physics.Rect {
	corner := func(p image.Point) physics.Vec { return pr.World(physics.V(float64(p.X), float64(p.Y))) }
	return physics.Rect{Min: corner(pixels.Min), Max: corner(pixels.Max)}
}
