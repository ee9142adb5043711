package control

import (
	"hearthbond/gameplay/interact"
	"hearthbond/physics"
)

// UpdateHover finds what Use would go to. The pointer leads, but it never costs the
// player a thing that they stand before and can use.
func (c *Controller) UpdateHover(now float64) {
	query := c.deps.Player.Query()
	c.hover, _ = query.Hover(query.Target(physics.Vec{}, false))
	if c.picked = 0; !c.deps.In.MouseInUse() {
		return
	}
	at := c.deps.In.Mouse().At
	c.picked = c.deps.Viewport.Pick(at, now)
	under, _ := query.Hover(c.picked)
	if thing := c.deps.Player.View.Things[c.picked]; len(under.Offers)+len(under.Lines) == 0 || thing != nil && c.deps.Player.View.Content.KindOf(thing).Resource != nil {
		// Trees, walls and foes are for striking, and would only drown out the rest.
		under, _ = query.Hover(query.Target(c.deps.Viewport.ToWorld(c.deps.In.Mouse().At), true))
	}
	usable := func(h interact.Hover) bool { return h.InReach && len(h.Offers) > 0 }
	if under.Target != 0 && (usable(under) || !usable(c.hover)) {
		c.hover = under
	}
}

// Aim returns the way in which the player would strike or block. Pointing at
// the crown of a tree aims at its foot.
func (c *Controller) Aim() float64 {
	body := c.deps.Player.View.Motion.Body
	picked, isPicked := c.deps.Player.Query().Outline(c.picked)
	switch stick := c.deps.In.Aim(); {
	case stick != physics.Vec{}:
		return stick.Angle()
	case !c.deps.In.MouseInUse():
		return body.Facing
	case isPicked && (c.deps.Player.View.Things[c.picked] == nil || c.deps.Player.Query().InReach(c.picked)):
		return picked.Center.Sub(body.At).Angle()
	}
	return c.deps.Viewport.ToWorld(c.deps.In.Mouse().At).Sub(c.deps.Viewport.Camera().Centre).Angle()
}

// pointedAt returns the place under the pointer, or with no mouse one a little way along the aim.
func (c *Controller) pointedAt() physics.Vec {
	const ahead = 5
	if c.deps.In.MouseInUse() {
		return c.deps.Viewport.ToWorld(c.deps.In.Mouse().At)
	}
	return c.deps.Player.Position().Add(physics.Heading(c.Aim()).Scale(ahead))
}
