package paint

import (
	_ "embed"
	"image"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/assets"
)

// Texture returns the atlas as a texture, of which there is one in the process.
var Texture = sync.OnceValue(func() *ebiten.Image {
	atlas := assets.Atlas()
	texture := ebiten.NewImageWithOptions(atlas.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	texture.WritePixels(atlas.Pix)
	return texture
})

// The atlas at smaller sizes, for a camera that is far.
var (
	halfTexture    = halved(Texture)
	quarterTexture = halved(halfTexture)
)

func halved(whole func() *ebiten.Image) func() *ebiten.Image {
	return sync.OnceValue(func() *ebiten.Image {
		size := whole().Bounds().Size().Div(2)
		half := ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
		options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
		options.GeoM.Scale(0.5, 0.5)
		half.DrawImage(whole(), &options)
		return half
	})
}

var (
	//go:embed sprite.kage
	spriteKage []byte
	//go:embed smooth.kage
	smoothKage []byte
	//go:embed coarse.kage
	coarseKage []byte

	smoothShader = Shader(slices.Concat(spriteKage, smoothKage))
	coarseShader = Shader(slices.Concat(spriteKage, coarseKage))
)

// sampler is where the pixels of sprites are read from, and how.
type sampler struct {
	texture *ebiten.Image
	scale   float32 // of the texture against the atlas
	shader  *ebiten.Shader
}

// samplerFor picks the texture whose pixels are nearest in size to those of the
// picture, so that outlines do not break up when the camera is far.
func samplerFor(proj Projection) sampler {
	s, halfBelow := sampler{Texture(), 1, nil}, 0.4*assets.PixelsPerMetre
	if proj.LowQuality {
		s.shader, halfBelow = coarseShader(), 0.7*assets.PixelsPerMetre
	} else {
		s.shader = smoothShader()
	}
	switch {
	case proj == ScreenSpace:
	case proj.Scale < halfBelow/2:
		s.texture, s.scale = quarterTexture(), 0.25
	case proj.Scale < halfBelow:
		s.texture, s.scale = halfTexture(), 0.5
	}
	return s
}
