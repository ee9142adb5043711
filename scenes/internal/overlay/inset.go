package overlay

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/sketch"
	"hearthbond/physics"
	"hearthbond/scenes/internal/ui"
)

// inset is a still picture of ground that the player may be far from.
type inset struct {
	easel   Easel
	centre  physics.Vec
	radius  float64
	picture *ebiten.Image
	stale   bool
}

const insetWidth, insetCaption = 194, 24 // points

func (in *inset) show(s *sketch.Sketch, o sketch.Outcome, centre physics.Vec, radius float64) {
	in.easel.Show(s, o)
	in.centre, in.radius, in.stale = centre, radius, true
}

func (in *inset) empty() bool { return in.easel.view == nil }

// lay fills r with a card that has a caption over the picture, and any note under it.
func (in *inset) lay(c *ui.Canvas, r ui.Rect, caption, note string, colour ui.Colour) {
	c.Box(r, ui.Card)
	r = r.Inset(6, 6)
	c.Label(r.CutTop(insetCaption, 0).Moved(0, -2), caption, ui.Heading.Sized(15).At(ui.Centre))
	if note != "" {
		c.Label(r.CutBottom(insetCaption-4, 2), note, ui.Small.In(colour).At(ui.Centre))
	}
	place := c.Pixels(r)
	if place.Empty() {
		return
	}
	c.Paint(func(dst *ebiten.Image) {
		in.repaint(place.Size())
		var at ebiten.DrawImageOptions
		at.GeoM.Translate(float64(place.Min.X), float64(place.Min.Y))
		dst.DrawImage(in.picture, &at)
	})
}

func (in *inset) repaint(size image.Point) {
	if in.picture == nil || in.picture.Bounds().Size() != size {
		in.picture, in.stale = ebiten.NewImage(size.X, size.Y), true
	}
	if in.stale {
		in.easel.Paint(in.picture, Framing(in.centre, in.radius, float64(min(size.X, size.Y))), 0)
		in.stale = false
	}
}
