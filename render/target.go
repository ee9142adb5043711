package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// renderTarget is a picture that is drawn anew for every frame.
type renderTarget struct{ img *ebiten.Image }

// sized returns the picture at a size, with whatever was left on it.
func (t *renderTarget) sized(width, height int) *ebiten.Image {
	bounds := image.Rect(0, 0, width, height)
	if t.img != nil && t.img.Bounds() == bounds {
		return t.img
	}
	if t.img != nil {
		t.img.Deallocate()
	}
	t.img = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
	return t.img
}

// drawDoubled covers dst with the picture at twice its size.
func (t *renderTarget) drawDoubled(dst *ebiten.Image) {
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Scale(2, 2)
	options.GeoM.Translate(float64(dst.Bounds().Min.X), float64(dst.Bounds().Min.Y))
	dst.DrawImage(t.img, &options)
}
