package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// scratch is a picture that is drawn anew for every frame.
type scratch struct{ picture *ebiten.Image }

// sized returns the picture at a size, with whatever was left on it.
func (s *scratch) sized(width, height int) *ebiten.Image {
	bounds := image.Rect(0, 0, width, height)
	if s.picture != nil && s.picture.Bounds() == bounds {
		return s.picture
	}
	if s.picture != nil {
		s.picture.Deallocate()
	}
	s.picture = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
	return s.picture
}

// double covers dst with the picture at twice its size.
func (s *scratch) double(dst *ebiten.Image) {
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Scale(2, 2)
	options.GeoM.Translate(float64(dst.Bounds().Min.X), float64(dst.Bounds().Min.Y))
	dst.DrawImage(s.picture, &options)
}
