package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/render/internal/paint"
)

// renderTarget is a picture that is drawn anew for every frame.
type renderTarget struct {
	img  *ebiten.Image
	mesh paint.Mesh
}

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

// copyTo draws the picture on dst, opaque and so many times as large, from a top left corner on.
func (t *renderTarget) copyTo(dst *ebiten.Image, corner image.Point, scale int) {
	corners := paint.Rectangle(image.Rectangle{Max: t.img.Bounds().Max.Mul(scale)}.Add(corner), t.img.Bounds())
	t.mesh.Add(&corners)
	t.mesh.Copy(dst, t.img)
}
