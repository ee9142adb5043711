package paint

import "hearthbond/physics"

// Transform places a sprite: its anchor goes to Origin, a metre to its right along
// X, and a metre down it along Y.
type Transform struct{ Origin, X, Y physics.Vec }

// Upright returns the transform of a sprite that stands at a point, as it was drawn.
func Upright(at physics.Vec) Transform { return Transform{at, physics.V(1, 0), physics.V(0, 1)} }

// OnGround returns the transform of a sprite that lies on the ground, turned by yaw.
func OnGround(at physics.Vec, yaw float64) Transform {
	axis := physics.Heading(yaw)
	return Transform{at, axis, axis.Perp()}
}

// Raise returns where a point appears when it is height above the ground.
func Raise(at physics.Vec, height float64) physics.Vec { return physics.V(at.X, at.Y-height) }

// Apply returns where the sprite's point x, y lands.
func (t Transform) Apply(x, y float64) physics.Vec {
	return physics.V(t.Origin.X+t.X.X*x+t.Y.X*y, t.Origin.Y+t.X.Y*x+t.Y.Y*y)
}

// Translate returns the transform with its anchor at its own point x, y.
func (t Transform) Translate(x, y float64) Transform { return Transform{t.Apply(x, y), t.X, t.Y} }

// ScaleXY scales the transform about its anchor. A negative factor mirrors it.
func (t Transform) ScaleXY(x, y float64) Transform {
	return Transform{t.Origin, t.X.Scale(x), t.Y.Scale(y)}
}

// Scale scales the transform evenly about its anchor.
func (t Transform) Scale(k float64) Transform { return t.ScaleXY(k, k) }

// Shear shears the transform, so that each metre up the sprite lies k to the right.
func (t Transform) Shear(k float64) Transform { return Transform{t.Origin, t.X, t.Y.Sub(t.X.Scale(k))} }

// Rotate turns the transform clockwise about its own point pivot.
func (t Transform) Rotate(pivot physics.Vec, angle float64) Transform {
	if angle == 0 {
		return t
	}
	h := physics.Heading(angle)
	rotated := Transform{t.Apply(pivot.X, pivot.Y), t.X.Scale(h.X).Add(t.Y.Scale(h.Y)), t.Y.Scale(h.X).Sub(t.X.Scale(h.Y))}
	return rotated.Translate(-pivot.X, -pivot.Y)
}
