package paint

import "hearthbond/gameplay/entity"

// Colour is red, green and blue, with 1 for full strength.
type Colour [3]float32

// White leaves a sprite as it was drawn.
var White = Colour{1, 1, 1}

// Hex converts a colour written as 0xRRGGBB.
func Hex[RGB uint32 | entity.Tint | int](rgb RGB) Colour {
	return Colour{float32(rgb>>16&0xff) / 0xff, float32(rgb>>8&0xff) / 0xff, float32(rgb&0xff) / 0xff}
}

// Times returns c, k times as bright.
func (c Colour) Times(k float64) Colour {
	f := float32(k)
	return Colour{c[0] * f, c[1] * f, c[2] * f}
}

// Mix returns the colour a fraction t of the way from c to other.
func (c Colour) Mix(other Colour, t float64) Colour {
	for m := range c {
		c[m] += (other[m] - c[m]) * float32(t)
	}
	return c
}

// Material says how a sprite's pixels are coloured. Its numbers travel in the vertices.
type Material struct {
	scale       Colour  // multiplies the sprite
	add         Colour  // is added wherever the sprite has cover
	opacity     float32 // how much of what lies behind is hidden
	grey        float32 // 1 removes the sprite's own hue first
	tint        Tint    // is applied before all of those
	translucent bool
}

// Tint turns a sprite's main colour into another. Its shades and highlights become those
// of the new colour, and its outline stays dark. The zero Tint changes nothing.
type Tint struct {
	colour     Colour
	brightness float32 // of the main colour
}

// WithTint returns the material for the sprites of a definition with a tint.
func (m Material) WithTint(t Tint) Material {
	m.tint = t
	return m
}

// Tint returns what WithTint has set.
func (m Material) Tint() Tint { return m.tint }

// tinted returns the scale and the grey that the shader takes. A tint travels in the same
// numbers: its colour in the scale, and its brightness as a grey below zero.
func (m *Material) tinted() (scale Colour, grey float32) {
	c := m.tint.colour
	if m.tint.brightness == 0 || m.grey == 1 {
		return m.scale, m.grey
	}
	colourless := White.Times(float64(0.3*c[0] + 0.59*c[1] + 0.11*c[2]))
	return m.Multiply(c.Mix(colourless, float64(m.grey))).scale, -m.tint.brightness
}

// onWhite returns what the material makes of white.
func (m *Material) onWhite() Colour {
	c, _ := m.tinted()
	for i := range c {
		c[i] = min(c[i]+m.add[i], 1)
	}
	return c
}

// Plain draws a sprite as it is.
var Plain = Multiplied(White)

// Multiplied multiplies a sprite by c: white becomes c, and the outline stays dark.
func Multiplied(c Colour) Material { return Material{scale: c, opacity: 1} }

// Recoloured replaces a sprite's hues with c and keeps its shading. The parts of
// brightness mid, from 0 to 1, come out as exactly c.
func Recoloured(c Colour, mid float64) Material {
	return Material{scale: c.Times(1 / (mid - recolourFloor)), opacity: 1, grey: 1}
}

// recolourFloor is the brightness that recolouring turns black, so that outlines stay dark.
const recolourFloor = 0.07

// Silhouette fills a sprite's silhouette with c.
func Silhouette(c Colour) Material { return Material{add: c, opacity: 1} }

// Additive adds a sprite, multiplied by c, to what lies behind it.
func Additive(c Colour) Material { return Material{scale: c} }

// Fade returns the material at a strength from 0 to 1.
func (m Material) Fade(strength float64) Material {
	m.scale, m.add, m.opacity = m.scale.Times(strength), m.add.Times(strength), m.opacity*float32(strength)
	return m
}

// Opacity returns how much of what lies behind is hidden.
func (m Material) Opacity() float64 { return float64(m.opacity) }

// Translucent returns the material for a sprite that can be seen through. It gets no
// outline, which would show through it too.
func (m Material) Translucent() Material {
	m.translucent = true
	return m
}

// Multiply returns the material multiplied by c.
func (m Material) Multiply(c Colour) Material {
	for n := range c {
		m.scale[n] *= c[n]
	}
	return m
}

// Desaturate returns the material with a fraction of the sprite's own hue taken out.
func (m Material) Desaturate(fraction float64) Material {
	m.grey = max(m.grey, float32(fraction))
	return m
}

// BlendTo returns the material a fraction t of the way to a flat c.
func (m Material) BlendTo(c Colour, t float64) Material {
	m.scale, m.add = m.scale.Times(1-t), m.add.Mix(c.Times(float64(m.opacity)), t)
	return m
}
