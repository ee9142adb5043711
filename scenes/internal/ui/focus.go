package ui

import (
	"image"
	"math"

	"hearthbond/game/input"
)

func (u *Context) moveFocus() {
	if len(u.controls) == 0 {
		return
	}
	at := 0
	if u.focus.placed {
		at = u.nearest(u.focus.at)
	}
	switch {
	case u.direction != image.Point{}:
		at = u.neighbour(at, u.direction)
	case u.In.Triggered(input.Next):
		at = (at + 1) % len(u.controls)
	}
	if r := u.controls[at].at; !u.focus.placed || r != u.focus.at {
		u.FocusOn(r)
	}
}

func (u *Context) nearest(r Rect) int {
	best := 0
	for i, c := range u.controls {
		if c.at == r {
			return i
		}
		if c.at.Centre().Dist(r.Centre()) < u.controls[best].at.Centre().Dist(r.Centre()) {
			best = i
		}
	}
	return best
}

// neighbour returns the control that a direction leads to, or from if there is none.
// One that is in line wins over a nearer one that is off to the side.
func (u *Context) neighbour(from int, direction image.Point) int {
	best, lowest := from, math.Inf(1)
	here := rotated(u.controls[from].at, direction)
	for i, c := range u.controls {
		there := rotated(c.at, direction)
		ahead := there.X - (here.X + here.W)
		if ahead < -1 {
			continue
		}
		aside := max(there.Y-(here.Y+here.H), here.Y-(there.Y+there.H), 0)
		if cost := ahead + 4*aside + math.Abs(there.Centre().Y-here.Centre().Y)/50; cost < lowest {
			best, lowest = i, cost
		}
	}
	return best
}

// rotated returns r as it lies when direction is made to point right.
func rotated(r Rect, direction image.Point) Rect {
	if direction.X == 0 {
		r = Rect{r.Y, r.X, r.H, r.W}
	}
	if direction.X < 0 || direction.X == 0 && direction.Y < 0 {
		r.X = -r.X - r.W
	}
	return r
}

// Focused returns the place of the control that has the focus.
func (u *Context) Focused() Rect {
	if u.keyboard.field != nil {
		return u.keyboard.focus.at
	}
	return u.focus.at
}
