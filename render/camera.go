package render

import (
	"image"
	"math"

	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// Camera says which part of the world a picture shows.
type Camera struct {
	// Centre counts as the start if it is far outside the world, or not a number.
	Centre physics.Vec
	// PixelsPerMetre is 40 for ordinary play at 1280 by 720. Anything
	// but a positive number counts as that.
	PixelsPerMetre float64
}

// ToScreen returns the pixel at which p appears in a picture of the given size.
func (c Camera) ToScreen(p physics.Vec, size image.Point) (x, y float64) {
	pixel := c.projection(image.Rectangle{Max: size}).Pixel(p)
	return pixel.X, pixel.Y
}

// ToWorld returns the point of the ground at a pixel of a picture of the given size.
func (c Camera) ToWorld(x, y float64, size image.Point) physics.Vec {
	return c.projection(image.Rectangle{Max: size}).World(physics.V(x, y))
}

// sanitised replaces what is no camera with the usual one.
func (c Camera) sanitised() Camera {
	if !(c.PixelsPerMetre > 0) || math.IsInf(c.PixelsPerMetre, 0) {
		c.PixelsPerMetre = playScale
	}
	if !physics.Around(physics.Vec{}, physics.Extent).Contains(c.Centre) {
		c.Centre = physics.Vec{}
	}
	return c
}

// projection moves in whole pixels, so that still things never shimmer and the ground can be cached.
func (c Camera) projection(img image.Rectangle) paint.Projection {
	c = c.sanitised()
	offset := middle(img).Sub(c.Centre.Scale(c.PixelsPerMetre))
	return paint.Projection{Offset: physics.V(math.Round(offset.X), math.Round(offset.Y)), Scale: c.PixelsPerMetre}
}

func vec(p image.Point) physics.Vec { return physics.V(float64(p.X), float64(p.Y)) }

func middle(r image.Rectangle) physics.Vec { return vec(r.Min).Lerp(vec(r.Max), 0.5) }

// cameraKick returns how far the player's own heavy blows and hurts throw the camera.
func (r *Renderer) cameraKick(f *Frame) physics.Vec {
	const reach = 0.14
	if f.ReducedShaking {
		return physics.Vec{}
	}
	r.effects.Observe(f.View)
	return r.effects.Kick(f.Seconds).Scale(reach)
}
