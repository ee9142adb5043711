package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/render/internal/paint"
)

// renderTarget is a picture that is drawn anew for every frame.
type renderTarget struct{ img *ebiten.Image }

// sized returns the picture at a size, with whatever was left on it.
func (t *renderTarget) sized(width, height int) *ebiten.Image {
	bounds := image.Rect(0, 0, width, height)
	if t.img != nil && t.img.Bounds() == bounds {
		return t.img
	}
	t.free()
	t.img = paint.NewTexture(bounds.Size())
	return t.img
}

func (t *renderTarget) free() {
	if t.img != nil {
		t.img.Deallocate()
		t.img = nil
	}
}

// drawDoubled covers dst with the picture at twice its size.
func (t *renderTarget) drawDoubled(dst *ebiten.Image) {
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Scale(2, 2)
	options.GeoM.Translate(float64(dst.Bounds().Min.X), float64(dst.Bounds().Min.Y))
	dst.DrawImage(t.img, &options)
}
