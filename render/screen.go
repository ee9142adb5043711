package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Screen gets a frame into the window by the shortest way. Ebitengine has a game draw on an
// offscreen picture, and copies that. A software renderer pays as much for the copy as for
// a layer of the world, so under OpenGL the frame is drawn on the window's own buffer. Elsewhere
// it cannot be: Metal clears that buffer whenever another picture has been drawn on in between.
//
// The zero Screen is ready. A game passes on its Draw and its DrawFinalScreen.
type Screen struct {
	// pending is to paint the window's buffer.
	pending func(dst *ebiten.Image)
}

// Draw has paint cover the window. The picture that paint is given may be the window's buffer,
// which cannot be drawn from, and on which a SubImage or a filled or stroked path is misplaced.
func (s *Screen) Draw(offscreen *ebiten.Image, paint func(dst *ebiten.Image)) {
	var info ebiten.DebugInfo
	if ebiten.ReadDebugInfo(&info); info.GraphicsLibrary != ebiten.GraphicsLibraryOpenGL {
		s.DrawStill(offscreen, paint)
		return
	}
	// Ebitengine shows a frame only if the offscreen picture has been touched.
	offscreen.SubImage(image.Rect(0, 0, 1, 1)).(*ebiten.Image).Clear()
	s.pending = paint
}

// DrawStill is Draw for a frame that stays in the window until the next.
func (s *Screen) DrawStill(offscreen *ebiten.Image, paint func(dst *ebiten.Image)) {
	s.pending = nil
	paint(offscreen)
}

// DrawFinalScreen implements [ebiten.FinalScreenDrawer].
func (s *Screen) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	if s.pending != nil {
		// At a fractional display scale the sizes may differ by a pixel, and input is measured by the offscreen's.
		if buffer, ok := screen.(*ebiten.Image); ok && buffer.Bounds() == offscreen.Bounds() {
			s.pending(buffer)
			return
		}
		s.pending(offscreen)
	}
	ebiten.DefaultDrawFinalScreen(screen, offscreen, geoM)
}

// Pane draws on a part of the window. The zero Pane is ready.
type Pane struct{ picture renderTarget }

// Draw has paint cover a picture as large as a part of dst, and puts that in its place.
func (p *Pane) Draw(dst *ebiten.Image, part image.Rectangle, paint func(*ebiten.Image)) {
	switch {
	case part == dst.Bounds():
		p.picture.free()
		paint(dst)
	case !part.Empty():
		paint(p.picture.sized(part.Dx(), part.Dy()))
		p.picture.copyTo(dst, part.Min, 1)
	}
}
