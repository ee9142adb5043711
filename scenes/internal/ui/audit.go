package ui

import (
	"fmt"
	"image"
	"slices"
)

// Lines returns all the text on the canvas, each line with its place.
func (c *Canvas) Lines(yield func(string, Rect) bool) {
	for _, layer := range c.layers {
		for _, l := range layer.lines {
			if !yield(l.text, l.bounds) {
				return
			}
		}
	}
}

// LayoutProblems describes the text that leaves the canvas or runs into other text of
// its layer. Text that was cut short counts too, unless mayTruncate allows it.
func (c *Canvas) LayoutProblems(mayTruncate func(text string) bool) []string {
	var problems []string
	for n, layer := range c.layers {
		pans := c.pan.active && n < len(c.layers)-1 // the footer stays
		for i, l := range layer.lines {
			if l.bounds.ClampedTo(c.Visible()) != l.bounds && !pans {
				problems = append(problems, fmt.Sprintf("%q leaves the screen", l.text))
			}
			if l.truncated && !mayTruncate(l.text) {
				problems = append(problems, fmt.Sprintf("%q is cut short", l.text))
			}
			for _, other := range layer.lines[:i] {
				if l.bounds.Overlaps(other.bounds) {
					problems = append(problems, fmt.Sprintf("%q runs into %q", l.text, other.text))
				}
			}
		}
	}
	return problems
}

// TextUnder returns the text that is set smaller than so many pixels.
func (c *Canvas) TextUnder(pixels float64) (small []string) {
	for _, layer := range c.layers {
		for _, l := range layer.lines {
			if l.style.Size*c.scale < pixels {
				small = append(small, l.text)
			}
		}
	}
	return small
}

// ShowsKey reports whether the canvas has the glyph of a key or a mouse button.
func (c *Canvas) ShowsKey() bool {
	return slices.ContainsFunc(c.layers, func(l layer) bool {
		return slices.ContainsFunc(l.quads, func(q quad) bool { return q.skin == keyCap })
	})
}

// Unreachable returns the controls that leave the screen, or that a pad cannot
// walk to from every other.
func (u *Context) Unreachable() []Rect {
	var unreachable []Rect
	for start := range u.controls {
		reached := u.reachedFrom(start)
		for i, c := range u.controls {
			if (!slices.Contains(reached, i) || c.at.ClampedTo(u.bounds) != c.at && !u.pan.active) && !slices.Contains(unreachable, c.at) {
				unreachable = append(unreachable, c.at)
			}
		}
	}
	return unreachable
}

func (u *Context) reachedFrom(start int) []int {
	reached := []int{start}
	for n := 0; n < len(reached); n++ {
		for _, direction := range []image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}} {
			if direction.X != 0 && u.controls[reached[n]].horizontal {
				continue
			}
			if next := u.neighbour(reached[n], direction); !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return reached
}
