package paint

// Color is red, green and blue, with 1 for full strength.
type Color [3]float32

// White leaves a sprite as it was drawn.
var White = Color{1, 1, 1}

// Hex converts a colour written as 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{float32(rgb>>16&0xff) / 0xff, float32(rgb>>8&0xff) / 0xff, float32(rgb&0xff) / 0xff}
}

// Times returns c, k times as bright.
func (c Color) Times(k float64) Color {
	f := float32(k)
	return Color{c[0] * f, c[1] * f, c[2] * f}
}

// Mix returns the colour a fraction t of the way from c to other.
func (c Color) Mix(other Color, t float64) Color {
	for i := range c {
		c[i] += (other[i] - c[i]) * float32(t)
	}
	return c
}

// Ink says how a sprite's pixels are coloured. Every ink is the same shader
// with other numbers, so that a change of ink never breaks a batch.
type Ink struct {
	scale   Color   // multiplies the sprite
	add     Color   // is added wherever the sprite has cover
	opacity float32 // how much of what lies behind is hidden
	grey    float32 // 1 drains the sprite's own hue first
	sheer   bool
}

// Plain draws a sprite as it is.
var Plain = Dye(White)

// Dye multiplies a sprite by c: white becomes c, and the outline stays dark.
func Dye(c Color) Ink { return Ink{scale: c, opacity: 1} }

// Stain replaces a sprite's hues with c and keeps its shading. The parts of
// brightness mid, from 0 to 1, come out as exactly c.
func Stain(c Color, mid float64) Ink {
	return Ink{scale: c.Times(1 / (mid - stainFloor)), opacity: 1, grey: 1}
}

// stainFloor is the brightness that a stain turns black, so that outlines stay dark.
const stainFloor = 0.07

// Flat fills a sprite's silhouette with c.
func Flat(c Color) Ink { return Ink{add: c, opacity: 1} }

// Glow adds a sprite, multiplied by c, to what lies behind it.
func Glow(c Color) Ink { return Ink{scale: c} }

// Fade returns the ink at a strength from 0 to 1.
func (i Ink) Fade(strength float64) Ink {
	i.scale, i.add, i.opacity = i.scale.Times(strength), i.add.Times(strength), i.opacity*float32(strength)
	return i
}

// Sheer returns the ink for a sprite that can be seen through. It gets no
// outline, which would show through it too.
func (i Ink) Sheer() Ink {
	i.sheer = true
	return i
}

// Shade returns the ink multiplied by c.
func (i Ink) Shade(c Color) Ink {
	for n := range c {
		i.scale[n] *= c[n]
	}
	return i
}

// Drain returns the ink with a share of the sprite's own hue taken out.
func (i Ink) Drain(share float64) Ink {
	i.grey = max(i.grey, float32(share))
	return i
}

// Wash returns the ink a fraction t of the way to a flat c.
func (i Ink) Wash(c Color, t float64) Ink {
	i.scale, i.add = i.scale.Times(1-t), i.add.Mix(c.Times(float64(i.opacity)), t)
	return i
}
