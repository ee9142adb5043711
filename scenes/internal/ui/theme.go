package ui

// Colour is a colour written as 0xRRGGBB, and how much of it shows.
type Colour struct {
	RGB     uint32
	Opacity float64
}

// Faded returns the colour at a fraction of its strength.
func (c Colour) Faded(fraction float64) Colour {
	c.Opacity *= min(max(fraction, 0), 1)
	return c
}

// The palette. The inks are for parchment, and the rest for dark wood.
var (
	White   = Colour{0xffffff, 1}
	Cream   = Colour{0xf3e7cb, 1}
	Muted   = Colour{0xb9a583, 1}
	Gold    = Colour{0xf2c14e, 1}
	Good    = Colour{0xb9e08a, 1}
	Bad     = Colour{0xff9c88, 1}
	Magic   = Colour{0x9fdcff, 1}
	Red     = Colour{0xe04a3e, 1}
	Black   = Colour{0x120c09, 1}
	Ink     = Colour{0x38261a, 1}
	InkSoft = Colour{0x6b5137, 1}
	InkGood = Colour{0x3b6420, 1}
	InkBad  = Colour{0x9c2c1a, 1}
)

// Skin is a sprite that stretches to any size and keeps its corners.
type Skin struct {
	sprite string
	corner float64 // in points
}

// The skins.
var (
	Panel        = Skin{"ui/panel", 32}
	Parchment    = Skin{"ui/parchment", 20}
	Card         = Skin{"ui/card", 10}
	FocusOutline = Skin{"ui/focus", 12}
	Solid        = Skin{"ui/flat", 5}
	SoftShadow   = Skin{"ui/haze", 1} // a soft patch that sets text off from the world
	Vignette     = Skin{"ui/edges", 1}

	insetSkin         = Skin{"ui/well", 10}
	buttonSkin        = Skin{"ui/button", 12}
	primaryButtonSkin = Skin{"ui/button-primary", 12}
	gaugeFill         = Skin{"ui/fill", 6}
	keyCap            = Skin{"ui/key", 8}
	padButton         = Skin{"ui/pad", 11.5}
)

// Align says where a line of text sits in its box, from 0 at the left to 1.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Style is how text is set.
type Style struct {
	Size    float64
	Bold    bool
	Colour  Colour
	Align   Align
	Outline bool // for text that stands on the world
}

// The styles.
var (
	Title   = Style{Size: 28, Bold: true, Colour: Gold}
	Heading = Style{Size: 20, Bold: true, Colour: Cream}
	Body    = Style{Size: 17, Colour: Cream}
	Small   = Style{Size: 15, Colour: Muted}
	// Count is for a number that stands on an icon or a gauge.
	Count = Style{Size: 14, Bold: true, Colour: Cream, Align: Right, Outline: true}

	// These three are for parchment.
	InkHeading = Heading.Coloured(Ink)
	InkBody    = Body.Sized(16).Coloured(Ink)
	InkSmall   = Small.Coloured(InkSoft)
)

// Coloured returns the style in another colour.
func (s Style) Coloured(c Colour) Style { s.Colour = c; return s }

// Aligned returns the style with another alignment.
func (s Style) Aligned(a Align) Style { s.Align = a; return s }

// Sized returns the style at another size.
func (s Style) Sized(points float64) Style { s.Size = points; return s }

// Outlined returns the style with a dark edge.
func (s Style) Outlined() Style { s.Outline = true; return s }

// LineHeight returns the distance between two lines.
func (s Style) LineHeight() float64 { return float64(int(s.Size*1.3 + 0.5)) }
