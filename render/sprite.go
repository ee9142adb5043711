package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/assets"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// Sprite returns the part of a registry's atlas with a name such as "ui/panel", or nil if
// there is none. Draw from the image, never on it, and do not keep it past the frame.
func Sprite(defs *content.Registry, name string) *ebiten.Image {
	return paint.AtlasOf(defs).Image(name)
}

// Preload begins to decode a registry's atlas in the background, so that the first frame waits less for it.
func Preload(defs *content.Registry) { paint.AtlasOf(defs).Preload() }

// TintedSprite is a sprite of a definition with a tint, at a place in a window.
type TintedSprite struct {
	Name string
	// Tint is what the main colour of Whole becomes. Whole is the sprite, or the drawing that it is part of.
	Tint  entity.Tint
	Whole content.Picture
	// Middle is in pixels, and Scale in pixels to one of the atlas.
	Middle physics.Vec
	Scale  float64
	// Colour multiplies the result.
	Colour  entity.Tint
	Opacity float64
}

var spriteBatch paint.Batch

// Draw draws the sprite in the colours that it has in the world.
func (s TintedSprite) Draw(dst *ebiten.Image, defs *content.Registry) {
	atlas := paint.AtlasOf(defs)
	sprite := atlas.Sprite(content.Picture(s.Name))
	material := paint.Multiplied(paint.Hex(s.Colour)).Fade(s.Opacity).WithTint(atlas.Tint(s.Tint, s.Whole))
	spriteBatch.Draw(sprite, paint.Upright(sprite.Bounds.Min.Lerp(sprite.Bounds.Max, 0.5).Scale(-1)), material)
	spriteBatch.Flush(dst, atlas, paint.Projection{Offset: s.Middle, Scale: s.Scale * assets.PixelsPerMetre})
}
