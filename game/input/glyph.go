package input

import (
	"cmp"
	"slices"
	"strings"

	"hearthbond/config"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/text/catalog"
)

// Glyph is the buttons of a binding as they are drawn, the held ones first.
// It has no names if nothing is bound.
type Glyph struct {
	Names []string
	Pad   bool
}

// Glyph returns an action's binding on the device in use.
func (c *Controls) Glyph(tr *catalog.Catalog, action config.Action) Glyph {
	return c.glyph(tr, c.binding(action, c.onPad))
}

// CommandGlyph returns a command's button on the device in use.
func (c *Controls) CommandGlyph(tr *catalog.Catalog, command Command) Glyph {
	row := &commands[command]
	if c.onPad && len(row.pad) > 0 {
		return c.glyph(tr, binding{press: padButton(row.pad[0])})
	}
	if !c.typing && len(row.letters) > 0 {
		return c.glyph(tr, binding{press: key(row.letters[0])})
	}
	return KeyGlyph(tr, row.keys[:min(len(row.keys), 1)]...)
}

// KeyChordGlyph returns a chord as it is on the player's keyboard.
func (c *Controls) KeyChordGlyph(tr *catalog.Catalog, chord config.KeyChord) Glyph {
	return c.glyph(tr, c.keyBinding(chord))
}

// PadChordGlyph returns a chord as it is on the player's pad.
func (c *Controls) PadChordGlyph(tr *catalog.Catalog, chord config.PadChord) Glyph {
	return c.glyph(tr, bind(chord.Press, chord.Held, padButton))
}

// KeyGlyph returns the glyph of some keys or mouse buttons that are the same in every layout.
func KeyGlyph(tr *catalog.Catalog, keys ...config.Key) Glyph {
	var g Glyph
	for _, name := range keys {
		g.Names = append(g.Names, key(name).label(tr))
	}
	return g
}

func (c *Controls) glyph(tr *catalog.Catalog, b binding) Glyph {
	g := Glyph{Pad: b.press.pad}
	if b.press.name == "" {
		return g
	}
	for _, each := range slices.Concat(b.held, []button{b.press}) {
		printed := c.layout.label(config.Key(each.name))
		if word, small := punctuationLabels[printed]; small {
			printed = tr.Say(word)
		} else if each.pad {
			printed = namesOn(c.pad.Model)[config.PadButton(each.name)]
		}
		g.Names = append(g.Names, cmp.Or(printed, each.label(tr)))
	}
	return g
}

var buttonLabels = map[button]text.Key{
	key(config.LeftAlt): "$key_alt", key(config.LeftShift): "$key_shift", key(config.LeftControl): "$key_ctrl",
	key(config.MouseLeft): "$key_click", key(config.MouseRight): "$key_right_click", key(config.MouseMiddle): "$key_middle_click",
	key(config.WheelUp): "$key_wheel_up", key(config.WheelDown): "$key_wheel_down",
	key("Escape"): "$key_escape", key("PageUp"): "$key_page_up", key("PageDown"): "$key_page_down",
	key("Space"): "$key_space", key("Enter"): "$key_enter", key("Backspace"): "$key_backspace", key("Delete"): "$key_delete",
	key("ArrowUp"): "$key_up", key("ArrowDown"): "$key_down", key("ArrowLeft"): "$key_left", key("ArrowRight"): "$key_right",
	padButton(config.PadUp): "$key_up", padButton(config.PadDown): "$key_down",
	padButton(config.PadLeft): "$key_left", padButton(config.PadRight): "$key_right",
}

// punctuationLabels are for the marks that are too small to read on a key.
var punctuationLabels = map[string]text.Key{",": "$key_comma", ".": "$key_period"}

func (b button) label(tr *catalog.Catalog) string {
	if label, ok := buttonLabels[b]; ok {
		return tr.Say(label)
	}
	return strings.TrimPrefix(b.name, "Digit")
}
