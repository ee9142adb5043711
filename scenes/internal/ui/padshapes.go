package ui

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"hearthbond/game/input"
)

// padShape is what a pad's button wears in place of a letter.
type padShape struct {
	colour Colour
	trace  func(p *vector.Path) // within 1 of the origin
}

var padShapes = map[string]padShape{
	input.Cross: {Magic, func(p *vector.Path) {
		p.MoveTo(-0.8, -0.8)
		p.LineTo(0.8, 0.8)
		p.MoveTo(0.8, -0.8)
		p.LineTo(-0.8, 0.8)
	}},
	input.Circle: {Bad, func(p *vector.Path) { p.Arc(0, 0, 0.95, 0, 2*math.Pi, vector.Clockwise) }},
	input.Square: {Colour{0xf0a8d8, 1}, func(p *vector.Path) {
		p.MoveTo(-0.8, -0.8)
		p.LineTo(0.8, -0.8)
		p.LineTo(0.8, 0.8)
		p.LineTo(-0.8, 0.8)
		p.Close()
	}},
	input.Triangle: {Good, func(p *vector.Path) {
		p.MoveTo(0, -1)
		p.LineTo(0.95, 0.65)
		p.LineTo(-0.95, 0.65)
		p.Close()
	}},
}

// drawPadShape strokes the shape on a picture of its own, since a path cannot be stroked on the window's buffer.
func (c *Canvas) drawPadShape(r Rect, shape padShape) {
	const radius, width = 5.6, 1.8 // points
	at := c.Pixels(Around(r.Centre(), 2*(radius+width), 2*(radius+width)))
	var placed vector.AddPathOptions
	placed.GeoM.Scale(radius*c.scale, radius*c.scale)
	placed.GeoM.Translate(r.Centre().X*c.scale-float64(at.Min.X), r.Centre().Y*c.scale-float64(at.Min.Y))
	stroke := vector.StrokeOptions{Width: float32(width * c.scale), LineJoin: vector.LineJoinRound, LineCap: vector.LineCapRound}
	c.Custom(func(dst *ebiten.Image) {
		var unit, path vector.Path
		shape.trace(&unit)
		path.AddPath(&unit, &placed)
		picture := ebiten.NewImage(max(at.Dx(), 1), max(at.Dy(), 1))
		defer picture.Deallocate()
		vector.StrokePath(picture, &path, &stroke, &vector.DrawPathOptions{AntiAlias: true, ColorScale: shape.colour.scale()})
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(float64(at.Min.X), float64(at.Min.Y))
		dst.DrawImage(picture, &options)
	})
}
