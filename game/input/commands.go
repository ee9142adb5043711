package input

import (
	"image"
	"slices"

	"hearthbond/config"
	"hearthbond/physics"
)

// Command is a player's input to a menu.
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
	// Transfer, Split, Eat and Discard are what can be done with a stack.
	// Screens without stacks use them for their own secondary actions.
	Transfer
	Split
	Eat
	Discard
	Erase
	Delete
	Home
	End
	// SelectAll to Paste are A, X, C and V with the system's key for commands.
	SelectAll
	Cut
	Copy
	Paste
	Undo
	Redo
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
	Eat:         {letters: []config.Key{"F"}, pad: []config.PadButton{config.PadR2}},
	Discard:     {letters: []config.Key{"X"}, pad: []config.PadButton{config.PadR3}},
	Erase:       {nil, []config.Key{"Backspace"}, []config.PadButton{config.PadX}, true},
	Delete:      {nil, []config.Key{"Delete"}, nil, true},
	Home:        {keys: []config.Key{"Home"}},
	End:         {keys: []config.Key{"End"}},
	SelectAll:   {keys: []config.Key{"A"}},
	Cut:         {keys: []config.Key{"X"}},
	Copy:        {keys: []config.Key{"C"}},
	Paste:       {keys: []config.Key{"V"}},
	Undo:        {[]config.Key{"Z"}, nil, []config.PadButton{config.PadX}, true},
	Redo:        {[]config.Key{"Y"}, nil, []config.PadButton{config.PadY}, true},
	up:          {[]config.Key{"W"}, []config.Key{"ArrowUp"}, []config.PadButton{config.PadUp, stickUp}, true},
	down:        {[]config.Key{"S"}, []config.Key{"ArrowDown"}, []config.PadButton{config.PadDown, stickDown}, true},
	left:        {[]config.Key{"A"}, []config.Key{"ArrowLeft"}, []config.PadButton{config.PadLeft, stickLeft}, true},
	right:       {[]config.Key{"D"}, []config.Key{"ArrowRight"}, []config.PadButton{config.PadRight, stickRight}, true},
}

var commandKeys = []config.Key{config.LeftControl, config.RightControl, config.LeftMeta, config.RightMeta}

// A held button repeats its command after repeatAfter ticks, every repeatEvery.
const repeatAfter, repeatEvery = 24, 5

func (c *Controls) triggerCommands() {
	for _, p := range c.presses {
		if p.consumed {
			continue
		}
		if p.age == 0 && !isModifier(p.button) {
			c.recordChord(p.button)
		}
		again := p.age >= repeatAfter && (p.age-repeatAfter)%repeatEvery == 0
		for command := range numCommands {
			if (p.age == 0 || again && commands[command].repeats) && c.matches(p.button, command) {
				c.triggered[command] = true
			}
		}
	}
}

func (c *Controls) matches(b button, command Command) bool {
	row := &commands[command]
	if command >= SelectAll && command <= Paste {
		// Windows reports AltGr as Ctrl and Alt, and with it these keys type letters.
		return c.anyDown(commandKeys...) && !c.anyDown(config.RightAlt) && b == key(c.layout.shortcutPlace(row.keys[0]))
	}
	if b.pad {
		return slices.Contains(row.pad, config.PadButton(b.name))
	}
	return slices.Contains(row.keys, config.Key(b.name)) || !c.typing && slices.Contains(row.letters, config.Key(b.name))
}

// Triggered reports whether the player gave a command in this tick.
func (c *Controls) Triggered(command Command) bool { return c.triggered[command] }

// Holding reports whether a command's button is down.
func (c *Controls) Holding(command Command) bool {
	return slices.ContainsFunc(c.presses, func(p press) bool { return !p.consumed && c.matches(p.button, command) })
}

var directions = [...]struct {
	command   Command
	direction image.Point
}{{up, image.Pt(0, -1)}, {down, image.Pt(0, 1)}, {left, image.Pt(-1, 0)}, {right, image.Pt(1, 0)}}

// PressedDirection returns the one direction that was pressed in this tick, or zero.
func (c *Controls) PressedDirection() image.Point {
	for _, d := range directions {
		if c.triggered[d.command] {
			return d.direction
		}
	}
	return image.Point{}
}

// HeldDirection returns the direction that is being held in a menu, with a length of at most 1.
func (c *Controls) HeldDirection() physics.Vec {
	if stick := c.left.Add(c.right); stick != (physics.Vec{}) {
		return stick.Limit(1)
	}
	var sum physics.Vec
	for _, d := range directions {
		if c.Holding(d.command) {
			sum = sum.Add(physics.V(float64(d.direction.X), float64(d.direction.Y)))
		}
	}
	return sum.Limit(1)
}

// ShiftDown reports whether a Shift key is down.
func (c *Controls) ShiftDown() bool { return c.anyDown(config.LeftShift, config.RightShift) }

// ByWords reports whether a key is down that makes a text box go by words: Ctrl, or a Mac's Option.
func (c *Controls) ByWords() bool {
	return c.anyDown(config.LeftControl, config.RightControl, config.LeftAlt)
}

func (c *Controls) anyDown(keys ...config.Key) bool {
	return slices.ContainsFunc(keys, func(k config.Key) bool { return c.isDown(key(k)) })
}
