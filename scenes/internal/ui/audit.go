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
			if !yield(l.text, l.ink) {
				return
			}
		}
	}
}

// Faults describes the text that leaves the canvas or runs into other text of
// its layer. Text that was cut short counts too, unless mayCut allows it.
func (c *Canvas) Faults(mayCut func(text string) bool) []string {
	var faults []string
	for _, layer := range c.layers {
		for i, l := range layer.lines {
			if l.ink.Within(c.bounds) != l.ink {
				faults = append(faults, fmt.Sprintf("%q leaves the screen", l.text))
			}
			if l.cut && !mayCut(l.text) {
				faults = append(faults, fmt.Sprintf("%q is cut short", l.text))
			}
			for _, other := range layer.lines[:i] {
				if l.ink.Overlaps(other.ink) {
					faults = append(faults, fmt.Sprintf("%q runs into %q", l.text, other.text))
				}
			}
		}
	}
	return faults
}

// Unreachable returns the controls that leave the screen, or that a pad cannot
// walk to from every other.
func (u *Context) Unreachable() []Rect {
	var lost []Rect
	for start := range u.controls {
		reached := u.reachedFrom(start)
		for i, c := range u.controls {
			if (!slices.Contains(reached, i) || c.at.Within(u.bounds) != c.at) && !slices.Contains(lost, c.at) {
				lost = append(lost, c.at)
			}
		}
	}
	return lost
}

func (u *Context) reachedFrom(start int) []int {
	reached := []int{start}
	for n := 0; n < len(reached); n++ {
		for _, step := range []image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}} {
			if step.X != 0 && u.controls[reached[n]].sideways {
				continue
			}
			if next := u.neighbour(reached[n], step); !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return reached
}
