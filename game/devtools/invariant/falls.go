package invariant

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/intent"
)

// longestFall is longer than anyone waits for help.
const longestFall = 35 * clock.Second

// checkFalls wants whoever has no health to lie still, and to be up or dead before long.
func (c *Checker) checkFalls() {
	for _, b := range c.bodies.present {
		if !b.isPlayer() {
			break // the players come first
		}
		status, _ := c.world.Inspect(b.id)
		fall, lay := c.world.Self(b.id).Fall, b.fell != 0
		c.require(fall.Fallen() == (status.Health <= 0), FallenLie, "%v has %v health, and the fall %+v", b, status.Health, fall)
		switch {
		case !fall.Fallen():
			b.fell = 0
		case !lay || c.helpedUp(b):
			b.fell = c.world.Tick()
		default:
			c.checkLying(b)
		}
	}
}

func (c *Checker) checkLying(b *body) {
	c.require(c.world.Tick()-b.fell <= longestFall, FallenLie, "%v has lain since tick %d", b, b.fell)
	c.require(b.now.at == b.before.at || c.sentByAdmin(), FallenLie, "%v has come from %.1f %.1f", b, b.before.at.X, b.before.at.Y)
	for player, asked := range c.granted() {
		switch asked.(type) {
		case intent.Chat, intent.Console, intent.Pin, intent.Ping, intent.ShareMap, intent.GiveUp, intent.SetBring, intent.Close, intent.Hold: // these touch nothing
		default:
			c.require(player != b.id, FallenLie, "%v was granted %T%+v", b, asked, asked)
		}
	}
}

// helpedUp reports whether a friend has raised a player in this step, who may have been felled again.
func (c *Checker) helpedUp(b *body) bool {
	for _, asked := range c.granted() {
		if use, ok := asked.(intent.Use); ok && use.Target == b.id {
			return true
		}
	}
	return false
}
