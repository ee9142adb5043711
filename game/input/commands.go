package input

import (
	"image"
	"slices"

	"hearthbond/config"
	"hearthbond/physics"
)

// Command is something that a player tells a menu.
type Command uint8

// The commands.
const (
	Confirm Command = iota
	Back
	PreviousTab
	NextTab
	// Next moves to the next control, or completes a word in the console.
	Next
	// Finish ends typing on the on-screen keyboard.
	Finish
	// Transfer, Split, Devour and Discard are what can be done with a stack.
	// Screens without stacks use them for their own lesser deeds.
	Transfer
	Split
	Devour
	Discard
	Erase
	Delete
	Home
	End
	up
	down
	left
	right
	numCommands
)

var commands = [numCommands]struct {
	// letters stop working while a text box has the keyboard; keys do not.
	letters, keys []config.Key
	pad           []config.PadButton
	repeats       bool
}{
	Confirm:     {keys: []config.Key{"Enter", "NumpadEnter"}, pad: []config.PadButton{config.PadA}},
	Back:        {keys: []config.Key{"Escape"}, pad: []config.PadButton{config.PadB}},
	PreviousTab: {[]config.Key{"Q"}, []config.Key{"PageUp"}, []config.PadButton{config.PadL1}, true},
	NextTab:     {[]config.Key{"E"}, []config.Key{"PageDown"}, []config.PadButton{config.PadR1}, true},
	Next:        {keys: []config.Key{"Tab"}},
	Finish:      {pad: []config.PadButton{config.PadStart}},
	Transfer:    {letters: []config.Key{"R"}, pad: []config.PadButton{config.PadX}},
	Split:       {letters: []config.Key{"C"}, pad: []config.PadButton{config.PadL2}},
	Devour:      {letters: []config.Key{"F"}, pad: []config.PadButton{config.PadR2}},
	Discard:     {letters: []config.Key{"X"}, pad: []config.PadButton{config.PadR3}},
	Erase:       {nil, []config.Key{"Backspace"}, []config.PadButton{config.PadX}, true},
	Delete:      {nil, []config.Key{"Delete"}, nil, true},
	Home:        {keys: []config.Key{"Home"}},
	End:         {keys: []config.Key{"End"}},
	up:          {[]config.Key{"W"}, []config.Key{"ArrowUp"}, []config.PadButton{config.PadUp, stickUp}, true},
	down:        {[]config.Key{"S"}, []config.Key{"ArrowDown"}, []config.PadButton{config.PadDown, stickDown}, true},
	left:        {[]config.Key{"A"}, []config.Key{"ArrowLeft"}, []config.PadButton{config.PadLeft, stickLeft}, true},
	right:       {[]config.Key{"D"}, []config.Key{"ArrowRight"}, []config.PadButton{config.PadRight, stickRight}, true},
}

// A held button repeats its command after repeatAfter ticks, every repeatEvery.
const repeatAfter, repeatEvery = 24, 5

func (c *Controls) giveCommands() {
	for _, p := range c.presses {
		if p.consumed {
			continue
		}
		if p.age == 0 && !isModifier(p.button) {
			c.noteChord(p.button)
		}
		again := p.age >= repeatAfter && (p.age-repeatAfter)%repeatEvery == 0
		for command := range numCommands {
			if (p.age == 0 || again && commands[command].repeats) && c.means(p.button, command) {
				c.given[command] = true
			}
		}
	}
}

func (c *Controls) means(b button, command Command) bool {
	row := &commands[command]
	if b.pad {
		return slices.Contains(row.pad, config.PadButton(b.name))
	}
	return slices.Contains(row.keys, config.Key(b.name)) || !c.typing && slices.Contains(row.letters, config.Key(b.name))
}

// Gave reports whether the player gave a command in this tick.
func (c *Controls) Gave(command Command) bool { return c.given[command] }

var steps = [...]struct {
	command Command
	way     image.Point
}{{up, image.Pt(0, -1)}, {down, image.Pt(0, 1)}, {left, image.Pt(-1, 0)}, {right, image.Pt(1, 0)}}

// Step returns the one direction that was pressed in this tick, or zero.
func (c *Controls) Step() image.Point {
	for _, step := range steps {
		if c.given[step.command] {
			return step.way
		}
	}
	return image.Point{}
}

// Lean returns the direction that is being held in a menu, with a length of at most 1.
func (c *Controls) Lean() physics.Vec {
	if tilt := c.left.Add(c.right); tilt != (physics.Vec{}) {
		return tilt.Limit(1)
	}
	var lean physics.Vec
	for _, step := range steps {
		if slices.ContainsFunc(c.presses, func(p press) bool { return !p.consumed && c.means(p.button, step.command) }) {
			lean = lean.Add(physics.V(float64(step.way.X), float64(step.way.Y)))
		}
	}
	return lean.Limit(1)
}

// Shifted reports whether a Shift key is down.
func (c *Controls) Shifted() bool {
	return c.isDown(key(config.LeftShift)) || c.isDown(key(config.RightShift))
}
