package render

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
	"hearthbond/render/internal/effect"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

// actorStates holds the actors of a frame, as they are drawn. Its slices are in the order
// of the view's actors, which is by rising ID.
type actorStates struct {
	all        []entity.Actor
	bodies     []figure.Body
	animations []actorAnimation
	previous   []actorAnimation
	seconds    float64
}

type actorAnimation struct {
	id entity.ID
	figure.Animation
}

// update takes up the view's actors, and carries each one's animation over from the last frame.
func (c *actorStates) update(view *view.View, effects *effect.System, seconds float64) {
	const maxFrameTime = 0.1
	dt := min(max(seconds-c.seconds, 0), maxFrameTime)
	c.seconds = seconds
	c.all = append(c.all[:0], view.Actors...)
	c.previous, c.animations, c.bodies = c.animations, c.previous[:0], c.bodies[:0]
	for i := range c.all {
		a := &c.all[i]
		// The driver's place is predicted, and what they ride must not lag behind it.
		if driver := view.Actor(a.Driver); driver != nil && driver.Mount == a.ID {
			a.At, a.Facing, a.Speed = driver.At, driver.Facing, driver.Speed
		}
		var bed *entity.Thing
		if a.Prefab == entity.Player && a.Act == entity.Sleeping {
			bed = lieAlongBed(a, view)
		}
		if a.Prefab == entity.Player && a.Act == entity.Upright {
			applyEmote(view.Content, a, effects.Emote(a.ID, view, seconds))
		}
		g := actorAnimation{id: a.ID}
		if at, ok := slices.BinarySearchFunc(c.previous, a.ID, func(g actorAnimation, id entity.ID) int { return cmp.Compare(g.id, id) }); ok {
			g = c.previous[at]
		}
		g.Advance(a, view.Content.Radius(a.Prefab), dt)
		c.animations = append(c.animations, g)
		c.bodies = append(c.bodies, figure.Body{Actor: a, Animation: g.Animation, Material: paint.Plain, Bed: bed})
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

// applyEmote has a player act out a cue, with nothing in hand that does not belong to it.
func applyEmote(defs *content.Registry, a *entity.Actor, act entity.Act) {
	const standing = 0.5 // m/s
	if act == entity.Upright || act != entity.Eating && a.Speed > standing {
		return
	}
	if a.Act = act; defs.Item(a.Held).Food == nil {
		a.Held = ""
	}
}

// lieAlongBed turns a sleeper's feet to the foot of the bed that they are in, and returns the bed.
func lieAlongBed(a *entity.Actor, view *view.View) *entity.Thing {
	const within = 0.5 // beds cannot stand this close to one another
	for _, t := range view.Things {
		if t.At.Dist(a.At) < within && view.Content.KindOf(t).Bed {
			a.At, a.Facing = t.At, t.Front().Angle()
			return t
		}
	}
	return nil
}

func (c *actorStates) body(id entity.ID) *figure.Body {
	for i := range c.bodies {
		if c.bodies[i].ID == id {
			return &c.bodies[i]
		}
	}
	return nil
}
