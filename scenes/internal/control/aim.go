package control

import "hearthbond/physics"

// UpdateHover finds what Use would go to.
func (c *Controller) UpdateHover(now float64) {
	if !c.deps.In.MouseInUse() {
		c.hover, c.picked = c.deps.Player.Query().Faced(), 0
		return
	}
	pointer := c.deps.In.Mouse().At
	c.picked = c.deps.Viewport.Pick(pointer, now)
	c.hover = c.deps.Player.Query().Pointed(c.deps.Viewport.ToWorld(pointer), c.picked)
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
