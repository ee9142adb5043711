// Package caseimage draws the pictures of the placement check.
package caseimage

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/placementcase"
	"hearthbond/scenes/internal/overlay"
	"hearthbond/scenes/internal/ui"
)

// margin is the gap round the legend, in points.
const margin = 12

// Renderer draws still pictures of cases, inside Ebitengine's game loop.
type Renderer struct{ canvas ui.Canvas }

// New returns a renderer that writes in a registry's words.
func New(defs *content.Registry) *Renderer {
	cr := new(Renderer)
	cr.canvas.Use(defs, defs.Text)
	return cr
}

// Case covers dst with a case and its overlay, under a title. A wide picture
// has the legend too.
func (cr *Renderer) Case(dst *ebiten.Image, s *placementcase.Case, o placementcase.Outcome, title string) {
	const captionHeight = 36
	r := cr.begin(dst)
	caption := r.CutBottom(captionHeight, 0)
	camera := overlay.FitCamera(s.Caster.At, s.Rules.SearchRadius, min(r.W, r.H))
	camera.Centre.Y += captionHeight / 2 / camera.PixelsPerMetre

	var preview overlay.Preview
	preview.Set(s, o)
	preview.Render(dst, camera, 0)

	c := &cr.canvas
	preview.Names(c, r, camera)
	c.Layer()
	c.ColouredBox(caption.Inset(-8, -4).Moved(0, 4), ui.Solid, ui.Black.Faded(0.88))
	caption = caption.Inset(12, 0)
	summary, colour := overlay.Summary(s.Content.Text, &o.Trace)
	style := ui.Body.Sized(16).Coloured(colour).Aligned(ui.Right)
	c.Label(caption.CutRight(ui.Width(summary, style)+2, 10), summary, style)
	c.Label(caption, title, ui.Heading.Sized(18))
	if r.W-r.H > 2*overlay.LegendWidth {
		overlay.Legend(c, ui.Rect{X: margin, Y: margin, W: overlay.LegendWidth, H: overlay.LegendHeight})
	}
	c.Draw(dst)
}

// Legend covers dst with the key to the overlay.
func (cr *Renderer) Legend(dst *ebiten.Image) {
	dst.Fill(color.RGBA{0x3a, 0x2b, 0x20, 0xff})
	overlay.Legend(&cr.canvas, cr.begin(dst).Centred(overlay.LegendWidth, overlay.LegendHeight))
	cr.canvas.Draw(dst)
}

// begin empties the canvas, and makes its points the pixels of dst.
func (cr *Renderer) begin(dst *ebiten.Image) ui.Rect {
	cr.canvas.Reset(dst.Bounds().Size(), 1)
	cr.canvas.Reset(dst.Bounds().Size(), 1/cr.canvas.Scale())
	return cr.canvas.Bounds()
}
