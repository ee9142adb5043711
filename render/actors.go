package render

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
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
	at physics.Vec // where it was last drawn
	figure.Animation
}

// update takes up the view's actors, and carries each one's animation over from the last frame.
func (c *actorStates) update(view *view.View, effects *effect.System, seconds float64) {
	const maxFrameTime = 0.1
	dt := min(max(seconds-c.seconds, 0), maxFrameTime)
	c.seconds = seconds
	effects.Observe(view)
	c.all = append(c.all[:0], view.Actors...)
	c.previous, c.animations, c.bodies = c.animations, c.previous[:0], c.bodies[:0]
	for i := range c.all {
		a := &c.all[i]
		// The driver's place is predicted, and what they ride must not lag behind it.
		if driver := view.Actor(a.Driver); driver != nil && driver.Mount == a.ID {
			a.At, a.Facing, a.Speed = driver.At, driver.Facing, driver.Speed
		}
		dying := a.Act == entity.Dying
		if dying {
			a.Act = entity.Downed // they lie alike
		}
		var bed *entity.Thing
		if a.Prefab == entity.Player && a.Act == entity.Sleeping {
			bed = lieAlongBed(a, view)
		}
		if a.Prefab == entity.Player && a.Act == entity.Upright {
			applyEmote(view.Content, a, effects.Emote(a.ID, view, seconds))
		}
		if a.Float != (physics.Vec{}) && a.Speed == 0 {
			a.Facing = a.Float.Sub(a.At).Angle()
		}
		g := actorAnimation{id: a.ID}
		at, known := slices.BinarySearchFunc(c.previous, a.ID, func(g actorAnimation, id entity.ID) int { return cmp.Compare(g.id, id) })
		if known {
			g = c.previous[at]
		}
		if known && effects.Stopped(a.ID, seconds) {
			g.hold(a, view.Self.ID)
		} else {
			g.Advance(a, view.Content.Radius(a.Prefab), dt)
		}
		g.at = a.At
		c.animations = append(c.animations, g)
		c.bodies = append(c.bodies, figure.Body{
			Actor: a, Animation: g.Animation, Material: paint.Plain, Bed: bed, Tug: effects.Tug(a.ID, seconds),
			PastHelp: dying,
		})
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

// hold keeps an actor as it was in the last frame. The player, whom the camera follows, keeps
// only their pose, and so do those who move as one with another.
func (g *actorAnimation) hold(a *entity.Actor, self entity.ID) {
	g.Hold(a)
	if a.ID != self && a.Mount == 0 && a.Driver == 0 {
		a.At = g.at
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
