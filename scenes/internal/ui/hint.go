package ui

import (
	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/text"
)

const (
	glyphHeight = 24
	glyphGap    = 3
	hintGap     = 7
	hintsGap    = 20
)

var (
	glyphText = Style{Size: 13, Bold: true, Colour: Ink, Align: Centre}
	hintText  = Body.Sized(16)
	// padColours are those that the face buttons wear on most pads.
	padColours = map[string]Colour{"A": Good, "B": Bad, "X": Magic, "Y": Gold}
)

// Hint says what a button does.
type Hint struct {
	Glyph input.Glyph
	Label string
}

func capWidth(name string) float64 {
	if _, drawn := padShapes[name]; drawn {
		return glyphHeight
	}
	return max(Width(name, glyphText)+13, glyphHeight)
}

func glyphWidth(g input.Glyph) float64 {
	width := 0.0
	for _, name := range g.Names {
		width += capWidth(name) + glyphGap
	}
	return max(width-glyphGap, 0)
}

// Glyph draws the keys or pad buttons of a binding in the middle of r.
func (c *Canvas) Glyph(r Rect, g input.Glyph) {
	r = r.Centred(glyphWidth(g), glyphHeight)
	for _, name := range g.Names {
		at := r.CutLeft(capWidth(name), glyphGap)
		if !g.Pad {
			c.Box(at, keyCap)
			c.Label(at.Moved(0, -1), name, glyphText)
			continue
		}
		colour, ok := padColours[name]
		if !ok {
			colour = Cream
		}
		c.Box(at, padButton)
		if shape, drawn := padShapes[name]; drawn {
			c.drawPadShape(at, shape)
		} else {
			c.Label(at, name, glyphText.Coloured(colour))
		}
	}
}

// Width returns the room that the hint takes.
func (h Hint) Width() float64 { return glyphWidth(h.Glyph) + hintGap + Width(h.Label, hintText) }

// Hint draws one hint at the left of r.
func (c *Canvas) Hint(r Rect, h Hint, colour Colour) {
	c.Glyph(r.CutLeft(glyphWidth(h.Glyph), hintGap), h.Glyph)
	c.Label(r, h.Label, hintText.Coloured(colour))
}

// Hints draws a row of hints on a card in the middle of r.
func (c *Canvas) Hints(r Rect, hints ...Hint) {
	r = r.Centred(hintsWidth(hints), glyphHeight)
	c.Box(r.Inset(-12, -5), Card)
	for _, h := range hints {
		c.Hint(r.CutLeft(h.Width(), hintsGap), h, Cream)
	}
}

func hintsWidth(hints []Hint) float64 {
	width := -float64(hintsGap)
	for _, h := range hints {
		width += h.Width() + hintsGap
	}
	return width
}

// CommandHint returns the hint for a command of the menus.
func (u *Context) CommandHint(command input.Command, label text.Key) Hint {
	return Hint{u.In.CommandGlyph(u.Catalog, command), u.Catalog.Say(label)}
}

// ActionHint returns the hint for an action in the world.
func (c *Canvas) ActionHint(in *input.Controls, action config.Action, label text.Message) Hint {
	return Hint{in.Glyph(c.Catalog, action), c.Catalog.Words(label)}
}

// Footer draws hints along the bottom of the screen.
func (u *Context) Footer(hints ...Hint) {
	switch screen := u.Bounds(); {
	case u.disabled:
	case u.pan.active:
		u.pan.footer = hints
	default:
		u.Hints(screen.CutBottom(footerHeight, 0), hints...)
	}
}
