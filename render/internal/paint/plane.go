package paint

import "hearthbond/physics"

// Plane places a sprite: its anchor goes to Origin, a metre to its right along
// X, and a metre down it along Y.
type Plane struct{ Origin, X, Y physics.Vec }

// Upright returns the plane of a sprite that stands at a point, as it was drawn.
func Upright(at physics.Vec) Plane { return Plane{at, physics.V(1, 0), physics.V(0, 1)} }

// Lying returns the plane of a sprite that lies on the ground, turned by yaw.
func Lying(at physics.Vec, yaw float64) Plane {
	axis := physics.Heading(yaw)
	return Plane{at, axis, axis.Perp()}
}

// Raise returns where a point appears when it is height above the ground.
func Raise(at physics.Vec, height float64) physics.Vec { return physics.V(at.X, at.Y-height) }

// At returns where the sprite's point x, y lands.
func (p Plane) At(x, y float64) physics.Vec {
	return physics.V(p.Origin.X+p.X.X*x+p.Y.X*y, p.Origin.Y+p.X.Y*x+p.Y.Y*y)
}

// Move returns the plane with its anchor at its own point x, y.
func (p Plane) Move(x, y float64) Plane { return Plane{p.At(x, y), p.X, p.Y} }

// Stretch scales the plane about its anchor. A negative factor mirrors it.
func (p Plane) Stretch(x, y float64) Plane { return Plane{p.Origin, p.X.Scale(x), p.Y.Scale(y)} }

// Scale scales the plane evenly about its anchor.
func (p Plane) Scale(k float64) Plane { return p.Stretch(k, k) }

// Lean shears the plane, so that each metre up the sprite lies k to the right.
func (p Plane) Lean(k float64) Plane { return Plane{p.Origin, p.X, p.Y.Sub(p.X.Scale(k))} }

// Turn turns the plane clockwise about its own point pivot.
func (p Plane) Turn(pivot physics.Vec, angle float64) Plane {
	if angle == 0 {
		return p
	}
	h := physics.Heading(angle)
	turned := Plane{p.At(pivot.X, pivot.Y), p.X.Scale(h.X).Add(p.Y.Scale(h.Y)), p.Y.Scale(h.X).Sub(p.X.Scale(h.Y))}
	return turned.Move(-pivot.X, -pivot.Y)
}

// Lens maps metres to the pixels of a picture.
type Lens struct {
	// Offset is the pixel at which the world's origin appears.
	Offset physics.Vec
	// Scale is in pixels to the metre.
	Scale float64
	// Coarse trades smooth edges for speed on a software renderer.
	Coarse bool
}

// Pixels is the lens of sprites that are placed in pixels.
var Pixels = Lens{Scale: 1}

// Pixel returns where a point of the world appears.
func (l Lens) Pixel(p physics.Vec) physics.Vec { return p.Scale(l.Scale).Add(l.Offset) }

// World returns the point of the world that appears at a pixel.
func (l Lens) World(pixel physics.Vec) physics.Vec { return pixel.Sub(l.Offset).Scale(1 / l.Scale) }
