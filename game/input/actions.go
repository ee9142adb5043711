package input

import (
	"slices"

	"hearthbond/config"
)

// tapTicks is the longest that a button which starts chords can be held and
// still do its own action: 250 ms.
const tapTicks = 15

// Pressed reports whether an action began in this tick.
func (c *Controls) Pressed(action config.Action) bool { return c.pressed[action] }

// Released reports whether the player ended an action in this tick. Losing the
// focus or the pad ends it without that.
func (c *Controls) Released(action config.Action) bool { return c.released[action] }

// Held reports whether an action's button is down, or a toggled action is on.
func (c *Controls) Held(action config.Action) bool {
	if c.Toggles(action) {
		return c.latched[action]
	}
	return slices.ContainsFunc(c.presses, func(p press) bool {
		return !p.cancelled && !p.waiting && (!p.consumed || isMovement(action)) && slices.Contains(p.actions, action)
	})
}

// PressedWhileTyping reports whether an action's key was pressed, even while typing,
// unless it typed a letter. It lets the key that opened a text box close it.
func (c *Controls) PressedWhileTyping(action config.Action) bool {
	bound := c.binding(action, false)
	return c.Pressed(action) || len(c.typed) == 0 && c.justPressed(bound.press) && c.allDown(bound.held)
}

func isMovement(action config.Action) bool { return action <= config.MoveRight }

// isHoldAction reports whether an action is a matter of holding its button.
func isHoldAction(action config.Action) bool {
	return isMovement(action) || slices.Contains([]config.Action{config.Run, config.Crouch, config.Block, config.Attack}, action)
}

// binding is a chord on either device. An unbound one has a button with no name.
type binding struct {
	press button
	held  []button
}

func (c *Controls) binding(action config.Action, pad bool) binding {
	if pad {
		return bind(c.player.Pad[action].Press, c.player.Pad[action].Held, padButton)
	}
	return c.keyBinding(c.player.Keys[action])
}

func (c *Controls) keyBinding(chord config.KeyChord) binding {
	return bind(c.layout.placeOf(chord), chord.Held, key)
}

func bind[Name any](press Name, held []Name, named func(Name) button) binding {
	b := binding{press: named(press)}
	for _, name := range held {
		b.held = append(b.held, named(name))
	}
	return b
}

func (c *Controls) allDown(buttons []button) bool {
	return !slices.ContainsFunc(buttons, func(b button) bool { return !c.isDown(b) })
}

// startActions gives each new press its meaning. Every chord is found before
// any action begins, since its buttons may all go down in one tick.
func (c *Controls) startActions() {
	for i := range c.presses {
		if p := &c.presses[i]; p.age == 0 && !p.cancelled && (p.pad || !c.typing) {
			c.resolveActions(p)
		}
	}
	for _, p := range c.presses {
		if p.age == 0 && !p.consumed && !p.waiting {
			for _, action := range p.actions {
				c.pressed[action] = true
			}
		}
	}
}

// resolveActions gives a press to the longest chord that it completes, which
// consumes the buttons that were held for it.
func (c *Controls) resolveActions(p *press) {
	var held []button
	startsChords := false
	for action := range config.NumActions {
		b := c.binding(action, p.pad)
		startsChords = startsChords || slices.Contains(b.held, p.button)
		if b.press != p.button || !c.allDown(b.held) || len(b.held) < len(held) {
			continue
		}
		if len(b.held) > len(held) {
			p.actions, held = nil, b.held
		}
		p.actions = append(p.actions, action)
	}
	for _, b := range held {
		if other := c.pressOf(b); other.waiting || other.age == 0 {
			other.consumed = true
		}
	}
	// No binding may lock the player out of the menu.
	fallback := len(held) == 0 && (p.button == key("Escape") || p.button == padButton(config.PadStart))
	if fallback || slices.Contains(p.actions, config.Menu) {
		p.actions = []config.Action{config.Menu}
		return
	}
	p.waiting = startsChords && !slices.ContainsFunc(p.actions, isHoldAction)
}

func (c *Controls) release(p press) {
	if p.consumed {
		return
	}
	if isModifier(p.button) {
		c.recordChord(p.button)
	}
	if p.waiting && p.age >= tapTicks {
		return
	}
	for _, action := range p.actions {
		c.pressed[action] = c.pressed[action] || p.waiting
		c.released[action] = true
	}
}
