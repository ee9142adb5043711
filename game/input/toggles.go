package input

import (
	"hearthbond/config"
	"hearthbond/physics"
)

// Running reports whether the player means to run, by holding or by toggling.
func (c *Controls) Running() bool { return c.running }

// Crouching reports the same for crouching.
func (c *Controls) Crouching() bool { return c.crouched }

// DoubleTaps reports whether the player presses a button twice, where others would press it long.
func (c *Controls) DoubleTaps() bool { return c.player.DoubleTap }

// Toggles reports whether the player has an action last from one press to the next. Held and Released follow that.
func (c *Controls) Toggles(action config.Action) bool {
	switch action {
	case config.Block:
		return c.player.ToggleBlock
	case config.Attack, config.SecondAttack:
		return c.player.ToggleAttack
	}
	return false
}

func (c *Controls) updateToggles() {
	switch {
	case c.player.ToggleRun:
		c.running = c.running != c.Pressed(config.Run)
	case c.onPad:
		// A stick is hard to steer while it is pressed in, so a click lasts until it is let go.
		c.running = c.Held(config.Run) || c.running && c.left != physics.Vec{} && !c.Pressed(config.Crouch)
	default:
		c.running = c.Held(config.Run)
	}
	if c.player.ToggleCrouch {
		c.crouched = c.crouched != c.Pressed(config.Crouch)
	} else {
		c.crouched = c.Held(config.Crouch)
	}
	c.updateLatches()
}

// updateLatches turns toggled actions on and off. One ends the others, and so does a change of what is in hand.
func (c *Controls) updateLatches() {
	before := c.latched
	for action := range config.NumActions {
		if c.pressed[action] && endsLatches(action) {
			c.latched = [config.NumActions]bool{}
		}
	}
	for action := range config.NumActions {
		if !c.Toggles(action) {
			continue
		}
		if c.released[action] = c.pressed[action] && before[action]; c.pressed[action] {
			c.latched[action] = !before[action]
		}
	}
}

func endsLatches(action config.Action) bool {
	switch action {
	case config.Attack, config.SecondAttack, config.Block, config.Sheathe, config.HotbarNext, config.HotbarPrevious:
		return true
	}
	return action >= config.Hotbar1 && action <= config.Hotbar8
}
