package input

import (
	"slices"

	"hearthbond/config"
)

// Chord is something that the player pressed, as a settings file writes it.
type Chord struct {
	Text string
	Pad  bool
}

// Chord returns the chord that was finished in this tick, for rebinding. A
// modifier such as Shift or L1 is a chord by itself once it comes up again.
func (c *Controls) Chord() (Chord, bool) { return c.chord, c.chord.Text != "" }

var (
	keyModifiers = []config.Key{
		config.LeftAlt, config.RightAlt, config.LeftShift, config.RightShift,
		config.LeftControl, config.RightControl, config.LeftMeta, config.RightMeta,
	}
	padModifiers = []config.PadButton{config.PadL1, config.PadR1, config.PadL2, config.PadR2}
)

func isModifier(b button) bool {
	if b.pad {
		return slices.Contains(padModifiers, config.PadButton(b.name))
	}
	return slices.Contains(keyModifiers, config.Key(b.name))
}

func (c *Controls) recordChord(last button) {
	switch {
	case last.pad && slices.Contains([]config.PadButton{stickUp, stickDown, stickLeft, stickRight}, config.PadButton(last.name)):
	case last.pad:
		chord := config.PadChord{Press: config.PadButton(last.name), Held: heldBesides(c, last, padModifiers, padButton)}
		c.chord = Chord{chord.String(), true}
	default:
		chord := config.KeyChord{Press: config.Key(last.name), Held: heldBesides(c, last, keyModifiers, key)}
		if isShortcut(chord.Held) {
			chord.Press = c.layout.shortcutName(chord.Press)
		}
		c.chord = Chord{chord.String(), false}
	}
}

func heldBesides[Name any](c *Controls, last button, modifiers []Name, named func(Name) button) (held []Name) {
	for _, name := range modifiers {
		if b := named(name); b != last && c.isDown(b) {
			held = append(held, name)
		}
	}
	return held
}
