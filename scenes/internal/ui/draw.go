package ui

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/colorm"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render"
)

// Draw paints everything that was laid out since Reset.
func (c *Canvas) Draw(dst *ebiten.Image) {
	if c.pan.offset == (physics.Vec{}) {
		c.drawLayers(dst)
	} else {
		c.drawPanned(dst)
	}
}

func (c *Canvas) drawLayers(dst *ebiten.Image) {
	for _, layer := range c.layers {
		for _, p := range layer.quads {
			c.drawQuad(dst, p)
		}
		for _, l := range layer.lines {
			c.drawLine(dst, l)
		}
	}
}

func (c *Canvas) drawQuad(dst *ebiten.Image, p quad) {
	if p.paint != nil {
		p.paint(dst)
		return
	}
	switch sprite := render.Sprite(c.Content, p.skin.sprite); {
	case sprite == nil:
	case p.skin.corner == 0:
		c.drawIcon(dst, sprite, p)
	default:
		c.drawSkin(dst, sprite, p)
	}
}

func (c *Canvas) drawIcon(dst, sprite *ebiten.Image, p quad) {
	w, h := float64(sprite.Bounds().Dx()), float64(sprite.Bounds().Dy())
	scale, middle := min(p.at.W/w, p.at.H/h)*c.scale, p.at.Centre().Scale(c.scale)
	if p.tint != 0 && !p.recolour {
		render.TintedSprite{
			Name: p.skin.sprite, Tint: p.tint, Whole: p.whole, Middle: middle, Scale: scale,
			Colour: entity.Tint(p.colour.RGB), Opacity: p.colour.Opacity,
		}.Draw(dst, c.Content)
		return
	}
	// Mipmaps are another texture and so another draw call: only tiny icons need them.
	op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: scale > 0.3, ColorScale: p.colour.scale()}
	op.GeoM.Translate(-w/2, -h/2)
	op.GeoM.Scale(scale, scale)
	op.GeoM.Rotate(p.turn)
	op.GeoM.Translate(middle.X, middle.Y)
	if !p.recolour {
		dst.DrawImage(sprite, &op)
		return
	}
	const midTone = 0.5 // the brightness that comes out as exactly the colour
	var recolour colorm.ColorM
	recolour.ChangeHSV(0, 0, 1/midTone)
	r, g, b := entity.Tint(p.colour.RGB).RGB()
	recolour.Scale(float64(r)/0xff, float64(g)/0xff, float64(b)/0xff, p.colour.Opacity)
	colorm.DrawImage(dst, sprite, recolour, &colorm.DrawImageOptions{GeoM: op.GeoM, Filter: op.Filter})
}

// spritePixels is the number of atlas pixels in a point of a skin.
const spritePixels = 2

// nineSlices joins a grid of four by four vertices.
var nineSlices = func() (indices []uint16) {
	for _, i := range []uint16{0, 1, 2, 4, 5, 6, 8, 9, 10} {
		indices = append(indices, i, i+1, i+4, i+1, i+5, i+4)
	}
	return indices
}()

func (c *Canvas) drawSkin(dst, sprite *ebiten.Image, p quad) {
	to, from := c.Pixels(p.at), sprite.Bounds()
	corner := min(p.skin.corner*c.scale, float64(to.Dx())/2, float64(to.Dy())/2)
	cuts := func(low, high int, rim, corner float64) [4]float32 {
		a, b := float64(low), float64(high)
		return [4]float32{float32(a + rim), float32(a + corner), float32(b - corner), float32(b - rim)}
	}
	dstX, dstY := cuts(to.Min.X, to.Max.X, 0, corner), cuts(to.Min.Y, to.Max.Y, 0, corner)
	// The half pixel keeps the filter from reading the sprite's neighbours.
	srcX := cuts(from.Min.X, from.Max.X, 0.5, p.skin.corner*spritePixels)
	srcY := cuts(from.Min.Y, from.Max.Y, 0.5, p.skin.corner*spritePixels)

	var grid [16]ebiten.Vertex
	tint := p.colour.scale()
	for i := range grid {
		grid[i] = ebiten.Vertex{
			DstX: dstX[i%4], DstY: dstY[i/4], SrcX: srcX[i%4], SrcY: srcY[i/4],
			ColorR: tint.R(), ColorG: tint.G(), ColorB: tint.B(), ColorA: tint.A(),
		}
	}
	dst.DrawTriangles(grid[:], nineSlices, sprite, &ebiten.DrawTrianglesOptions{
		Filter: ebiten.FilterLinear, DisableMipmaps: true, ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha,
	})
}

// baseline is how far below the middle of its box a line stands, as a fraction of its size.
const baseline = 0.31

func (c *Canvas) drawLine(dst *ebiten.Image, l line) {
	if l.breakAt > 0 {
		for _, row := range l.rows() {
			at := l.bounds.CutTop(l.style.Size, 0)
			at.X += (at.W - Width(row, l.style)) * float64(l.style.Align)
			c.drawLine(dst, line{text: row, bounds: at, style: l.style})
		}
		return
	}
	// Letters are spaced for a whole number of pixels, so a size in between is
	// set at the next one up and shrunk to fit the room that was measured.
	pixels := math.Ceil(l.style.Size*c.scale - 0.01)
	face, shrink := render.Face(l.text, pixels, l.style.Bold), l.style.Size*c.scale/pixels
	x := math.Round(l.bounds.X * c.scale)
	y := math.Round((l.bounds.Centre().Y+l.style.Size*baseline)*c.scale) - face.Metrics().HAscent*shrink
	write := func(shift physics.Vec, colour Colour) {
		var op text.DrawOptions
		if shrink < 0.999 {
			op.GeoM.Scale(shrink, shrink)
			op.Filter = ebiten.FilterLinear
		}
		op.GeoM.Translate(x+math.Round(shift.X), y+math.Round(shift.Y))
		op.ColorScale = colour.scale()
		text.Draw(dst, l.text, face, &op)
	}
	if l.style.Outline {
		width, opacity := max(l.style.Size/22, 1.1)*c.scale, l.style.Colour.Opacity
		first, direction := 0, 1
		if width < 1.5 {
			first, direction = 1, 2 // the diagonals alone make an edge of one pixel
		}
		for i := first; i < 8; i += direction {
			write(physics.Heading(float64(i)*math.Pi/4).Scale(width), Black.Faded(opacity*opacity))
		}
	}
	write(physics.Vec{}, l.style.Colour)
}

func (c Colour) scale() ebiten.ColorScale {
	var s ebiten.ColorScale
	s.Scale(float32(c.RGB>>16&0xff)/0xff, float32(c.RGB>>8&0xff)/0xff, float32(c.RGB&0xff)/0xff, 1)
	s.ScaleAlpha(float32(c.Opacity))
	return s
}
