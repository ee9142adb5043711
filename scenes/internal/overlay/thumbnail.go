package overlay

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/placementcase"
	"hearthbond/physics"
	"hearthbond/scenes/internal/ui"
)

// Thumbnail is a still picture of a case. The zero value is ready.
type Thumbnail struct {
	preview Preview
	centre  physics.Vec
	radius  float64
	texture *ebiten.Image
	stale   bool
}

const thumbnailWidth, thumbnailCaption = 194, 24 // points

// Set has it show what lies within a radius of a place.
func (t *Thumbnail) Set(s *placementcase.Case, o placementcase.Outcome, centre physics.Vec, radius float64) {
	t.preview.Set(s, o)
	t.centre, t.radius, t.stale = centre, radius, true
}

func (t *Thumbnail) empty() bool { return t.preview.view == nil }

// Layout fills r with a card that has a caption over the picture, and any note under it.
func (t *Thumbnail) Layout(c *ui.Canvas, r ui.Rect, caption, note string, colour ui.Colour) {
	c.Box(r, ui.Card)
	r = r.Inset(6, 6)
	c.Label(r.CutTop(thumbnailCaption, 0).Moved(0, -2), caption, ui.Heading.Sized(15).Aligned(ui.Centre))
	if note != "" {
		c.Label(r.CutBottom(thumbnailCaption-4, 2), note, ui.Small.Coloured(colour).Aligned(ui.Centre))
	}
	place := c.Pixels(r)
	if place.Empty() {
		return
	}
	c.Custom(func(dst *ebiten.Image) {
		t.repaint(place.Size())
		var at ebiten.DrawImageOptions
		at.GeoM.Translate(float64(place.Min.X), float64(place.Min.Y))
		dst.DrawImage(t.texture, &at)
	})
}

func (t *Thumbnail) repaint(size image.Point) {
	if t.texture == nil || t.texture.Bounds().Size() != size {
		t.texture, t.stale = ebiten.NewImage(size.X, size.Y), true
	}
	if t.stale {
		t.preview.Render(t.texture, FitCamera(t.centre, t.radius, float64(min(size.X, size.Y))), 0)
		t.stale = false
	}
}
