package physics

// Rect is an axis-aligned rectangle. Its edges belong to it.
type Rect struct{ Min, Max Vec }

// Around returns the square that reaches radius from center along each axis.
func Around(center Vec, radius float64) Rect {
	return Rect{Vec{center.X - radius, center.Y - radius}, Vec{center.X + radius, center.Y + radius}}
}

// Contains reports whether p lies in r.
func (r Rect) Contains(p Vec) bool {
	return r.Min.X <= p.X && p.X <= r.Max.X && r.Min.Y <= p.Y && p.Y <= r.Max.Y
}

// Grow returns r with every edge moved outward by d.
func (r Rect) Grow(d float64) Rect {
	return Rect{Vec{r.Min.X - d, r.Min.Y - d}, Vec{r.Max.X + d, r.Max.Y + d}}
}

// Distance returns how far p is from r, and zero if r contains it.
func (r Rect) Distance(p Vec) float64 {
	return Vec{max(r.Min.X-p.X, p.X-r.Max.X, 0), max(r.Min.Y-p.Y, p.Y-r.Max.Y, 0)}.Len()
}

// Clamp returns the point of r that is nearest to p.
func (r Rect) Clamp(p Vec) Vec {
	return Vec{min(max(p.X, r.Min.X), r.Max.X), min(max(p.Y, r.Min.Y), r.Max.Y)}
}

// Overlaps reports whether r and o have a point in common.
func (r Rect) Overlaps(o Rect) bool {
	return r.Min.X <= o.Max.X && o.Min.X <= r.Max.X && r.Min.Y <= o.Max.Y && o.Min.Y <= r.Max.Y
}

// spanning returns the smallest rectangle that contains a and b.
func spanning(a, b Vec) Rect {
	return Rect{Vec{min(a.X, b.X), min(a.Y, b.Y)}, Vec{max(a.X, b.X), max(a.Y, b.Y)}}
}
