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
	case u.step != image.Point{}:
		at = u.neighbour(at, u.step)
	case u.In.Gave(input.Next):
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
		if c.at.Middle().Dist(r.Middle()) < u.controls[best].at.Middle().Dist(r.Middle()) {
			best = i
		}
	}
	return best
}

// neighbour returns the control that a step leads to, or from if there is none.
// One that is in line wins over a nearer one that is off to the side.
func (u *Context) neighbour(from int, step image.Point) int {
	best, lowest := from, math.Inf(1)
	here := turned(u.controls[from].at, step)
	for i, c := range u.controls {
		there := turned(c.at, step)
		ahead := there.X - (here.X + here.W)
		if ahead < -1 {
			continue
		}
		aside := max(there.Y-(here.Y+here.H), here.Y-(there.Y+there.H), 0)
		if cost := ahead + 4*aside + math.Abs(there.Middle().Y-here.Middle().Y)/50; cost < lowest {
			best, lowest = i, cost
		}
	}
	return best
}

// turned returns r as it lies when step is made to point right.
func turned(r Rect, step image.Point) Rect {
	if step.X == 0 {
		r = Rect{r.Y, r.X, r.H, r.W}
	}
	if step.X < 0 || step.X == 0 && step.Y < 0 {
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
