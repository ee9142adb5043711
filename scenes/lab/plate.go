package lab

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/sketch"
	"hearthbond/scenes/internal/kit"
	"hearthbond/scenes/internal/overlay"
)

// Plates draws still pictures of cases, inside Ebitengine's game loop. The zero
// value is ready.
type Plates struct{ canvas kit.Canvas }

// Case covers dst with a case and its overlay, under a title. A wide picture
// has the legend too.
func (p *Plates) Case(dst *ebiten.Image, s *sketch.Sketch, o sketch.Outcome, title string) {
	const captionHeight = 36
	r := p.begin(dst)
	caption := r.CutBottom(captionHeight, 0)
	camera := overlay.Framing(s.Caster.At, s.Rules.SearchRadius, min(r.W, r.H))
	camera.Centre.Y += captionHeight / 2 / camera.PixelsPerMetre

	var easel overlay.Easel
	easel.Show(s, o)
	easel.Paint(dst, camera, 0)

	c := &p.canvas
	c.Tinted(caption.Inset(-8, -4).Moved(0, 4), kit.Flat, kit.Night.Faded(0.88))
	caption = caption.Inset(12, 0)
	answer, colour := overlay.Answer(&o.Trace)
	style := kit.Body.Sized(16).In(colour).At(kit.Right)
	c.Label(caption.CutRight(kit.Width(answer, style)+2, 10), answer, style)
	c.Label(caption, title, kit.Heading.Sized(18))
	if r.W-r.H > 2*overlay.LegendWidth {
		overlay.Legend(c, kit.Rect{X: margin, Y: margin, W: overlay.LegendWidth, H: overlay.LegendHeight})
	}
	c.Draw(dst)
}

// Legend covers dst with the key to the overlay.
func (p *Plates) Legend(dst *ebiten.Image) {
	dst.Fill(color.RGBA{0x3a, 0x2b, 0x20, 0xff})
	overlay.Legend(&p.canvas, p.begin(dst).Centred(overlay.LegendWidth, overlay.LegendHeight))
	p.canvas.Draw(dst)
}

// begin empties the canvas, and makes its points the pixels of dst.
func (p *Plates) begin(dst *ebiten.Image) kit.Rect {
	p.canvas.Reset(dst.Bounds().Size(), 1)
	p.canvas.Reset(dst.Bounds().Size(), 1/p.canvas.Scale())
	return p.canvas.Bounds()
}
