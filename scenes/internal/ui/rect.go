package ui

import (
	"cmp"

	"hearthbond/physics"
)

// Rect is a place on a canvas, in points. The Cut methods lay out a screen by
// slicing strips off a Rect.
type Rect struct{ X, Y, W, H float64 }

// Around returns the rectangle of a size with its middle at p.
func Around(p physics.Vec, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Centre returns the point at the centre.
func (r Rect) Centre() physics.Vec { return physics.V(r.X+r.W/2, r.Y+r.H/2) }

// Centred returns a rectangle of another size with the same middle.
func (r Rect) Centred(w, h float64) Rect { return Around(r.Centre(), w, h) }

// Inset returns r less a margin at the sides, and one at top and bottom.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// TopLeft returns a rectangle of another size with the same corner.
func (r Rect) TopLeft(w, h float64) Rect { return Rect{r.X, r.Y, w, h} }

// Moved returns r shifted.
func (r Rect) Moved(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// ClampedTo returns r moved as little as it takes to lie inside bounds.
func (r Rect) ClampedTo(bounds Rect) Rect {
	r.X = max(min(r.X, bounds.X+bounds.W-r.W), bounds.X)
	r.Y = max(min(r.Y, bounds.Y+bounds.H-r.H), bounds.Y)
	return r
}

// Contains reports whether p lies in r.
func (r Rect) Contains(p physics.Vec) bool {
	return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H
}

// Overlaps reports whether two rectangles share more than an edge.
func (r Rect) Overlaps(o Rect) bool {
	return r.X < o.X+o.W && o.X < r.X+r.W && r.Y < o.Y+o.H && o.Y < r.Y+r.H
}

// SharedArea returns how much of r lies in o.
func (r Rect) SharedArea(o Rect) float64 {
	return max(min(r.X+r.W, o.X+o.W)-max(r.X, o.X), 0) * max(min(r.Y+r.H, o.Y+o.H)-max(r.Y, o.Y), 0)
}

// Union returns the least rectangle that holds both. The zero Rect is nothing.
func (r Rect) Union(o Rect) Rect {
	if r == (Rect{}) || o == (Rect{}) {
		return cmp.Or(r, o)
	}
	x, y := min(r.X, o.X), min(r.Y, o.Y)
	return Rect{x, y, max(r.X+r.W, o.X+o.W) - x, max(r.Y+r.H, o.Y+o.H) - y}
}

// CutTop takes a strip off the top of r, and then a gap.
func (r *Rect) CutTop(h, gap float64) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h+gap, r.H-h-gap
	return strip
}

// CutBottom takes a strip off the bottom of r, and then a gap.
func (r *Rect) CutBottom(h, gap float64) Rect {
	strip := Rect{r.X, r.Y + r.H - h, r.W, h}
	r.H -= h + gap
	return strip
}

// CutLeft takes a strip off the left of r, and then a gap.
func (r *Rect) CutLeft(w, gap float64) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w+gap, r.W-w-gap
	return strip
}

// CutRight takes a strip off the right of r, and then a gap.
func (r *Rect) CutRight(w, gap float64) Rect {
	strip := Rect{r.X + r.W - w, r.Y, w, r.H}
	r.W -= w + gap
	return strip
}

// Column returns the i-th of n equal columns with a gap between them.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}

// Cell returns the i-th square of a grid that starts at r's corner.
func (r Rect) Cell(i, columns int, side, gap float64) Rect {
	return Rect{r.X + float64(i%columns)*(side+gap), r.Y + float64(i/columns)*(side+gap), side, side}
}
