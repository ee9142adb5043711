// Package ui is the one set of widgets, in dark wood and parchment.
//
// A screen lays itself out anew on every update by calling widgets, which
// handle the player's input at once and record what to draw. Nothing touches
// the graphics card until Draw, so a layout can be checked without a window.
// Lengths are points: a canvas is about 1280 by 720 of them on any display.
package ui

import (
	"image"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text/catalog"
	"hearthbond/physics"
)

// Canvas collects quads and text. Within a layer all quads lie under all
// text, which keeps a layer to a few draw calls.
type Canvas struct {
	// Catalog puts messages into words for whoever draws here.
	Catalog *catalog.Catalog
	// Content has the pictures. [Canvas.Use] sets both.
	Content *content.Registry

	scale  float64 // pixels to the point
	bounds Rect
	layers []layer
	pan    panner
}

type layer struct {
	quads []quad
	lines []line
}

// quad is a skin, or with no corner an icon, unless paint is set.
type quad struct {
	skin     Skin
	at       Rect
	colour   Colour  // multiplies the sprite
	turn     float64 // of an icon, clockwise in radians
	recolour bool    // the colour replaces the sprite's own hues
	// tint is that of a definition, and whole the picture whose main colour it replaces.
	tint  entity.Tint
	whole content.Picture
	paint func(dst *ebiten.Image)
}

type line struct {
	text      string
	bounds    Rect // the room that the letters take
	style     Style
	truncated bool // it ends in an ellipsis for lack of space
	breakAt   int  // the space at which a second row begins, or 0
}

func (l line) rows() []string {
	if l.breakAt == 0 {
		return []string{l.text}
	}
	return []string{l.text[:l.breakAt], strings.TrimLeft(l.text[l.breakAt:], " ")}
}

// Use sets whose pictures and words are shown.
func (c *Canvas) Use(defs *content.Registry, tr *catalog.Catalog) { c.Content, c.Catalog = defs, tr }

// Reset empties the canvas for a display of the given size in pixels. A zoom
// above 1 makes everything larger, and so leaves fewer points.
func (c *Canvas) Reset(size image.Point, zoom float64) {
	w, h := float64(max(size.X, 1)), float64(max(size.Y, 1))
	c.scale = min(w/1280, h/720) * zoom
	c.bounds = Rect{W: w / c.scale, H: h / c.scale}
	c.layers = c.layers[:0]
	c.Layer()
}

// Layer starts a layer that covers everything so far.
func (c *Canvas) Layer() {
	if len(c.layers) == cap(c.layers) {
		c.layers = append(c.layers, layer{})
		return
	}
	c.layers = c.layers[:len(c.layers)+1]
	top := c.top()
	top.quads, top.lines = top.quads[:0], top.lines[:0]
}

func (c *Canvas) top() *layer { return &c.layers[len(c.layers)-1] }

// Bounds returns the whole canvas.
func (c *Canvas) Bounds() Rect { return c.bounds }

// Scale returns the number of pixels in a point.
func (c *Canvas) Scale() float64 { return c.scale }

// Points converts a place in pixels.
func (c *Canvas) Points(pixels physics.Vec) physics.Vec { return pixels.Scale(1 / c.scale) }

// Pixels returns the pixels that r covers.
func (c *Canvas) Pixels(r Rect) image.Rectangle {
	round := func(points float64) int { return int(math.Round(points * c.scale)) }
	return image.Rect(round(r.X), round(r.Y), round(r.X+r.W), round(r.Y+r.H))
}

// Box stretches a skin over r.
func (c *Canvas) Box(r Rect, skin Skin) { c.ColouredBox(r, skin, White) }

// ColouredBox stretches a skin over r, multiplied by a colour.
func (c *Canvas) ColouredBox(r Rect, skin Skin, colour Colour) {
	c.add(quad{skin: skin, at: r, colour: colour})
}

// Icon fits a sprite of the atlas into r. One that is missing draws nothing.
func (c *Canvas) Icon(r Rect, sprite string, colour Colour) {
	c.ColouredBox(r, Skin{sprite: sprite}, colour)
}

// Custom has Draw call a function in its turn among the quads.
func (c *Canvas) Custom(paint func(dst *ebiten.Image)) { c.add(quad{paint: paint}) }

func (c *Canvas) add(p quad) { c.top().quads = append(c.top().quads, p) }

// Dim darkens everything that lies under this layer.
func (c *Canvas) Dim(strength float64) {
	c.ColouredBox(c.Visible().Inset(-c.bounds.W, -c.bounds.H), Solid, Black.Faded(strength))
}

// Divider draws the ornament that stands under a heading, in the middle of r.
func (c *Canvas) Divider(r Rect, colour Colour) {
	c.Icon(r.Centred(min(r.W, 260), 16), "ui/rule", colour)
}

// Gauge draws a bar that is filled to a fraction from 0 to 1.
func (c *Canvas) Gauge(r Rect, fraction float64, colour Colour) {
	c.Box(r, Card)
	margin := gaugeMargin(r)
	if bar := r.Inset(margin, margin); fraction > 0 {
		bar.W = max(bar.W*min(fraction, 1), 3)
		c.ColouredBox(bar, gaugeFill, colour)
	}
}

func gaugeMargin(r Rect) float64 { return min(r.H/4, 4) }

// GaugeMark puts a mark on a gauge, where a fraction would fill it to.
func (c *Canvas) GaugeMark(r Rect, fraction float64, bright bool) {
	bar, colour := r.Inset(gaugeMargin(r), 0), White
	if !bright {
		colour = Colour{0x777777, 1}
	}
	c.Icon(Around(physics.V(bar.X+bar.W*fraction, bar.Centre().Y), r.H, r.H), "ui/diamond", colour)
}

// GaugeRowHeight is the height of a labelled gauge.
const GaugeRowHeight = 19

// LabelledGauge draws a small gauge with a label before it.
func (c *Canvas) LabelledGauge(r Rect, gauge interact.Gauge, style Style) {
	c.Label(r.CutLeft(104, 4), c.Catalog.Words(gauge.Label), style.Sized(14))
	if gauge.Meals != "" {
		c.Meals(r.TopLeft(min(r.W, 110), r.H), gauge.Meals, gauge.Value)
	} else {
		c.Gauge(r.Centred(r.W, 14), gauge.Value, Good)
	}
}
