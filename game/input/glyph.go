package input

import (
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
	return c.binding(action, c.onPad).glyph(tr)
}

// CommandGlyph returns a command's button on the device in use.
func (c *Controls) CommandGlyph(tr *catalog.Catalog, command Command) Glyph {
	row := &commands[command]
	if c.onPad && len(row.pad) > 0 {
		return binding{press: padButton(row.pad[0])}.glyph(tr)
	}
	if !c.typing && len(row.letters) > 0 {
		return KeyGlyph(tr, row.letters[0])
	}
	return KeyGlyph(tr, row.keys[:min(len(row.keys), 1)]...)
}

// KeyGlyph returns the glyph of some keys or mouse buttons.
func KeyGlyph(tr *catalog.Catalog, keys ...config.Key) Glyph {
	var g Glyph
	for _, name := range keys {
		g.Names = append(g.Names, key(name).label(tr))
	}
	return g
}

func (b binding) glyph(tr *catalog.Catalog) Glyph {
	g := Glyph{Pad: b.press.pad}
	if b.press.name == "" {
		return g
	}
	for _, each := range slices.Concat(b.held, []button{b.press}) {
		g.Names = append(g.Names, each.label(tr))
	}
	return g
}

var buttonLabels = map[button]text.Key{
	key(config.LeftAlt): "$key_alt", key(config.LeftShift): "$key_shift", key(config.LeftControl): "$key_ctrl",
	key(config.MouseLeft): "$key_click", key(config.MouseRight): "$key_right_click", key(config.MouseMiddle): "$key_middle_click",
	key(config.WheelUp): "$key_wheel_up", key(config.WheelDown): "$key_wheel_down",
	key("Escape"): "$key_escape", key("PageUp"): "$key_page_up", key("PageDown"): "$key_page_down",
	padButton(config.PadUp): "$key_up", padButton(config.PadDown): "$key_down",
	padButton(config.PadLeft): "$key_left", padButton(config.PadRight): "$key_right",
}

func (b button) label(tr *catalog.Catalog) string {
	if label, ok := buttonLabels[b]; ok {
		return tr.Say(label)
	}
	return strings.TrimPrefix(strings.TrimPrefix(b.name, "Digit"), "Arrow")
}
