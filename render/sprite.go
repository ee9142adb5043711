package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/assets"
	"hearthbond/render/internal/paint"
)

var subImages = map[string]*ebiten.Image{}

// Sprite returns the part of the atlas with a name such as "icon/Wood", or nil
// if there is none. The image is shared: draw from it, never on it.
func Sprite(name string) *ebiten.Image {
	if image, ok := subImages[name]; ok {
		return image
	}
	sprite, ok := assets.Find(name)
	if !ok {
		return nil
	}
	subImages[name], _ = paint.Texture().SubImage(sprite.Rect).(*ebiten.Image)
	return subImages[name]
}
