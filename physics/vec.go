package physics

import "math"

// Vec is a point or a displacement.
type Vec struct{ X, Y float64 }

// V returns the vector (x, y).
func V(x, y float64) Vec { return Vec{float64(x), float64(y)} }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k)} }

// Dot returns the dot product of v and w.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

// Cross returns the signed area spanned by v and w, positive when w lies on the side of v.Perp.
func (v Vec) Cross(w Vec) float64 { return float64(v.X*w.Y) - float64(v.Y*w.X) }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.LenSq()) }

// LenSq returns the square of the length of v.
func (v Vec) LenSq() float64 { return v.Dot(v) }

// Dist returns the distance from v to w.
func (v Vec) Dist(w Vec) float64 { return v.Sub(w).Len() }

// DistSq returns the square of the distance from v to w.
func (v Vec) DistSq(w Vec) float64 { return v.Sub(w).LenSq() }

// Unit returns v at length one. The zero vector stays zero.
func (v Vec) Unit() Vec {
	length := v.Len()
	if length == 0 {
		return Vec{}
	}
	return Vec{v.X / length, v.Y / length}
}

// Perp returns v after a quarter turn from +X toward +Y.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// Rotate returns v turned by angle.
func (v Vec) Rotate(angle float64) Vec { return v.turn(Heading(angle)) }

// Lerp returns the point a fraction t of the way from v to to.
func (v Vec) Lerp(to Vec, t float64) Vec { return v.Add(to.Sub(v).Scale(t)) }

// Limit returns v, shortened if it is longer than maxLen.
func (v Vec) Limit(maxLen float64) Vec {
	if maxLen <= 0 {
		return Vec{}
	}
	if v.LenSq() <= maxLen*maxLen {
		return v
	}
	// Dividing first keeps the square of a huge vector from overflowing.
	longer := max(math.Abs(v.X), math.Abs(v.Y))
	return v.Scale(maxLen / longer / Vec{v.X / longer, v.Y / longer}.Len())
}

// Finite reports whether neither coordinate is NaN or infinite.
func (v Vec) Finite() bool { return Finite(v.X) && Finite(v.Y) }

// Finite reports whether a number is neither NaN nor infinite.
func Finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// turn rotates v by the angle of the unit vector axis, and unturn rotates it back.
func (v Vec) turn(axis Vec) Vec {
	return Vec{float64(v.X*axis.X) - float64(v.Y*axis.Y), float64(v.X*axis.Y) + float64(v.Y*axis.X)}
}
func (v Vec) unturn(axis Vec) Vec { return Vec{axis.Dot(v), axis.Cross(v)} }
