package render

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/render/internal/effect"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

// cast is the actors of a frame, as they are drawn. Its slices are in the order
// of the view's actors, which is by rising ID.
type cast struct {
	actors  []core.Actor
	bodies  []figure.Body
	gaits   []gait
	earlier []gait
	seconds float64
}

type gait struct {
	id core.ID
	figure.Gait
}

// update takes up the view's actors, and carries each one's gait over from the last frame.
func (c *cast) update(view *core.View, effects *effect.Playing, seconds float64) {
	const longestFrame = 0.1
	dt := min(max(seconds-c.seconds, 0), longestFrame)
	c.seconds = seconds
	c.actors = append(c.actors[:0], view.Actors...)
	c.earlier, c.gaits, c.bodies = c.gaits, c.earlier[:0], c.bodies[:0]
	for i := range c.actors {
		a := &c.actors[i]
		// The driver's place is predicted, and what they ride must not lag behind it.
		if driver := view.Actor(a.Driver); driver != nil && driver.Mount == a.ID {
			a.At, a.Facing, a.Speed = driver.At, driver.Facing, driver.Speed
		}
		if a.Act == core.Sleeping {
			lieAlongBed(a, view)
		}
		if a.Prefab == content.Player && a.Act == core.Upright {
			gesture(a, effects.Gesture(a.ID, view, seconds))
		}
		g := gait{id: a.ID}
		if at, ok := slices.BinarySearchFunc(c.earlier, a.ID, func(g gait, id core.ID) int { return cmp.Compare(g.id, id) }); ok {
			g = c.earlier[at]
		}
		g.Advance(a, dt)
		c.gaits = append(c.gaits, g)
		c.bodies = append(c.bodies, figure.Body{Actor: a, Gait: g.Gait, Ink: paint.Plain})
	}
	for i := range c.bodies {
		if mount := c.bodies[i].Mount; mount != 0 {
			c.bodies[i].Carrier = c.body(mount)
		}
		if driver := c.bodies[i].Driver; driver != 0 {
			if puller := c.body(driver); puller != nil && puller.Mount == 0 {
				puller.Hauling = true
			}
		}
	}
}

// gesture has a player act out a cue, with nothing in hand that does not belong to it.
func gesture(a *core.Actor, act core.Act) {
	const standing = 0.5 // m/s
	if act == core.Upright || act != core.Eating && a.Speed > standing {
		return
	}
	if a.Act = act; content.Item(a.Held).Food == (content.Food{}) {
		a.Held = ""
	}
}

// lieAlongBed turns a sleeper's feet to the foot of the bed that they are in.
func lieAlongBed(a *core.Actor, view *core.View) {
	const within = 0.5 // beds cannot stand this close to one another
	for _, t := range view.Things {
		if t.Prefab == content.Bed && t.At.Dist(a.At) < within {
			a.At, a.Facing = t.At, t.Front().Angle()
		}
	}
}

func (c *cast) body(id core.ID) *figure.Body {
	for i := range c.bodies {
		if c.bodies[i].ID == id {
			return &c.bodies[i]
		}
	}
	return nil
}
